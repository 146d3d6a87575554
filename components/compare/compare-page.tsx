import type { VNode } from 'preact';
import { GroupList } from './group-list';
import { GroupPage } from './group-page';
import './compare.css';

export function ComparePage({ group }: { group?: string }): VNode {
  return group ? <GroupPage key={group} name={group} /> : <GroupList />;
}
