import { AttributeAction, type AttributeSelector, isTraversal, parse, type Selector, SelectorType } from 'css-what';

export interface Dialect {
  /** Names keep their case and match in any namespace. */
  xml?: boolean;
  /** `:contains()` ignores case, as it does in lxml. */
  foldCase?: boolean;
}

const AXES: Partial<Record<SelectorType, string>> = {
  [SelectorType.Descendant]: '//',
  [SelectorType.Child]: '/',
  [SelectorType.Sibling]: '/following-sibling::',
  [SelectorType.Adjacent]: '/following-sibling::*[1]/self::',
};

/** XPath 1.0 for a CSS selector, including the text tests that browsers lack. Throws on what it cannot express. */
export function cssToXPath(css: string, dialect: Dialect): string {
  return parse(css)
    .map((tokens) => pathOf(tokens, dialect))
    .join(' | ');
}

function pathOf(tokens: Selector[], dialect: Dialect): string {
  const steps: { axis: string; compound: Selector[] }[] = [];
  for (const token of tokens) {
    if (isTraversal(token)) steps.push({ axis: AXES[token.type] ?? unsupported(), compound: [] });
    else if (steps.length === 0) steps.push({ axis: '//', compound: [token] });
    else steps.at(-1)?.compound.push(token);
  }
  return steps.map(({ axis, compound }) => axis + stepOf(compound, dialect)).join('');
}

function stepOf(compound: Selector[], dialect: Dialect): string {
  const tag = compound.find((token) => token.type === SelectorType.Tag)?.name;
  const name = !tag ? '*' : dialect.xml ? `*[local-name()=${literal(tag)}]` : tag.toLowerCase();
  const tests = compound.flatMap((token) => {
    if (token.type === SelectorType.Tag || token.type === SelectorType.Universal) return [];
    if (token.type === SelectorType.Attribute) return attributeTest(token);
    return token.type === SelectorType.Pseudo ? pseudoTest(token.name, token.data, name, dialect) : unsupported();
  });
  return name + tests.map((test) => `[${test}]`).join('');
}

function attributeTest({ name, action, value, ignoreCase }: AttributeSelector): string {
  const [subject, wanted] = ignoreCase === true ? folded(`@${name}`, value) : [`@${name}`, value];
  const text = literal(wanted);
  return {
    [AttributeAction.Exists]: `@${name}`,
    [AttributeAction.Equals]: `${subject}=${text}`,
    [AttributeAction.Not]: `not(${subject}=${text})`,
    [AttributeAction.Any]: `contains(${subject}, ${text})`,
    [AttributeAction.Start]: `starts-with(${subject}, ${text})`,
    [AttributeAction.End]: `substring(${subject}, string-length(${subject}) - ${wanted.length - 1})=${text}`,
    [AttributeAction.Hyphen]: `starts-with(concat(${subject}, '-'), ${literal(`${wanted}-`)})`,
    [AttributeAction.Element]: `contains(concat(' ', normalize-space(${subject}), ' '), ${literal(` ${wanted} `)})`,
  }[action];
}

function pseudoTest(pseudo: string, data: Selector[][] | string | null, name: string, dialect: Dialect): string {
  if (Array.isArray(data)) {
    if (pseudo === 'has') return data.map((tokens) => `.${pathOf(tokens, dialect)}`).join(' or ');
    const any = data.map((compound) => `self::${stepOf(compound, dialect)}`).join(' or ');
    return pseudo === 'not' ? `not(${any})` : any;
  }
  if (pseudo === 'root') return 'not(parent::*)';
  if (pseudo === 'empty') return 'not(* or text())';
  if (/^(-soup-)?i?contains(-own)?$/.test(pseudo)) return textTest(pseudo, data ?? '', dialect);

  const [, place, kind] = /^(first|last|only|nth|nth-last)-(child|of-type)$/.exec(pseudo) ?? unsupported();
  if (kind === 'of-type' && name === '*') unsupported();
  const [before, after] = ['preceding', 'following'].map((side) => `${side}-sibling::${kind === 'child' ? '*' : name}`);
  if (place === 'only') return `not(${before} or ${after})`;
  const siblings = place?.endsWith('last') ? after : before;
  return place?.startsWith('nth') ? positionTest(`count(${siblings}) + 1`, data ?? '') : `not(${siblings})`;
}

function textTest(pseudo: string, argument: string, { foldCase }: Dialect): string {
  // The parser unquotes the argument of :contains() but not of its prefixed forms, which may list several texts.
  const quoted = pseudo.startsWith('-') ? [...argument.matchAll(/(["'])(.*?)\1/g)].map((match) => match[2] ?? '') : [];
  const any = (quoted.length > 0 ? quoted : [argument])
    .map((text) => (foldCase || pseudo === 'icontains' ? folded('.', text) : (['.', text] as const)))
    .map(([subject, text]) => `contains(${subject}, ${literal(text)})`)
    .join(' or ');
  return pseudo.endsWith('own') ? `text()[${any}]` : any;
}

/** For the an+b notation. */
function positionTest(position: string, formula: string): string {
  const compact = formula.replace(/\s/g, '').replace('odd', '2n+1').replace('even', '2n');
  if (/^\+?\d+$/.test(compact)) return `${position} = ${Number(compact)}`;
  const [, sign, size, offset = '0'] = /^([+-]?)(\d*)n([+-]\d+)?$/.exec(compact) ?? unsupported();
  const distance = `(${position} - ${Number(offset)})`;
  if (size === '0') return `${distance} = 0`;
  return `${distance} ${sign === '-' ? '<=' : '>='} 0 and ${distance} mod ${size || 1} = 0`;
}

/** XPath 1.0 has no lower-case(), but only the letters of the wanted text need folding. */
function folded(subject: string, text: string): readonly [subject: string, text: string] {
  const lower = text.toLowerCase();
  const letters = [...new Set(lower)].filter((c) => c.toUpperCase() !== c && c.toUpperCase().length === 1).join('');
  return [letters ? `translate(${subject}, '${letters.toUpperCase()}', '${letters}')` : subject, lower];
}

export function literal(text: string): string {
  if (!text.includes("'")) return `'${text}'`;
  return text.includes('"') ? `concat('${text.replaceAll("'", `', "'", '`)}')` : `"${text}"`;
}

function unsupported(): never {
  throw new Error('No XPath equivalent');
}
