import type { ComponentProps, VNode } from 'preact';
import { TextInput } from './inputs';

/** A box that narrows the list beside it. */
export function FilterInput(props: ComponentProps<typeof TextInput>): VNode {
  return <TextInput type="search" hideLabel placeholder={props.label} {...props} />;
}
