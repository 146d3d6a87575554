import parse from 'jsonpath-rfc9535/parser';
import { t } from '@/lib/i18n/selectors';
import { CheckFailure } from '@/lib/model/failure';

export type Segment = ReturnType<typeof parse>['segments'][number];
export type Selector = Extract<Segment['node'], { type: 'BracketedSelection' }>['selectors'][number];
export type Condition = Extract<Selector, { type: 'FilterSelector' }>['value'];
export type Comparison = Extract<Condition, { type: 'ComparisonExpr' }>;
export type Call = Extract<Comparison['left'], { type: 'FunctionExpr' }>;
export type SingularSegment = Extract<Comparison['left'], { type: 'RelSingularQuery' }>['segments'][number];

/** Parses an RFC 9535 path. People also leave out the leading `$.`, and the quotes around a name such as `unit-price`. */
export function parsePath(path: string): Segment[] {
  const rooted = /^[$@]($|[.[])/.test(path) ? `$${path.slice(1)}` : `$${/^[.[]/.test(path) ? '' : '.'}${path}`;
  const quoted = rooted.replace(/\[[^\]]*\]|(\.\.?)([^.[\]*()?]+)/g, (whole, dots?: string, name?: string) =>
    name ? `${dots === '..' ? dots : ''}[${JSON.stringify(name)}]` : whole,
  );
  const segments = tryParse(rooted) ?? tryParse(quoted);
  if (!segments) throw new CheckFailure('selector', t('invalid', { selector: path }));
  return segments;
}

function tryParse(path: string): Segment[] | undefined {
  try {
    return parse(path).segments;
  } catch {
    return undefined;
  }
}
