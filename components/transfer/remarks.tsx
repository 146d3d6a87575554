import type { VNode } from 'preact';
import { Card } from '@/components/ui/card';
import { Table, usePaged } from '@/components/ui/table';
import { t } from '@/lib/i18n/screens/transfer';
import type { Remark } from '@/lib/transfer/draft';

const PAGE_SIZE = 50;

export function Remarks({ title, remarks }: { title: string; remarks: Remark[] }): VNode | null {
  const [shown, pager] = usePaged(remarks, PAGE_SIZE);
  if (remarks.length === 0) return null;
  return (
    <Card title={title} flush>
      <Table label={title} class="import-table">
        <thead>
          <tr>
            <th>{t('entry')}</th>
            <th>{t('reason')}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ name, reason }, index) => (
            <tr key={index}>
              <td>
                <strong>{name}</strong>
              </td>
              <td>{reason}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      {pager}
    </Card>
  );
}
