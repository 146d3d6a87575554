import { followFields } from '@/lib/alerts/rules/follow-fields';
import type { Field } from '@/lib/model/field';
import type { Watch } from '@/lib/model/watch';
import { orUnset } from './form';

/** Renames a field, or without a new name removes it, together with everything that refers to it. */
export function withFieldRenamed(watch: Watch, from: string, to: string | undefined): Partial<Watch> {
  const rename = (name: string): string[] => (name !== from ? [name] : to === undefined ? [] : [to]);
  const [link] = watch.detail ? rename(watch.detail.link) : [];
  return {
    ...withDetailLink(
      watch.fields.flatMap((field) => rename(field.name).map((name) => ({ ...field, name }))),
      link,
    ),
    key: orUnset(watch.key?.flatMap(rename)),
    alerts: watch.alerts && followFields(watch.alerts, rename),
  };
}

/** Without a link there is no page for a field to be read from. */
export function withDetailLink(fields: Field[], link: string | undefined): Pick<Watch, 'fields' | 'detail'> {
  if (link !== undefined) return { fields, detail: { link } };
  return { fields: fields.map(({ detail: _detail, ...field }) => field), detail: undefined };
}
