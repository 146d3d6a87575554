import type { Product } from './stock';

const outlines: Record<Product['picture'], string> = {
  machine:
    'M24 84h52M30 84V38a10 10 0 0 1 20 0v46M50 44h18v12H50M59 44V34l22-20M59 56v6M52 70h14v6a7 7 0 0 1-14 0zM36 50a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  grinder: 'M34 16h32l-8 20H42zM36 36h28v48H36zM28 84h44M64 50h10v10M44 50a6 6 0 1 0 12 0a6 6 0 1 0-12 0M44 72h12',
  kettle: 'M40 38h24l7 38H33zM52 38v-7M47 31h10M65 44h15l4 22M34 68c-16 0-6-28-20-30M30 84h44',
  cup: 'M26 44h42v14a21 21 0 0 1-42 0zM68 48h5a8 8 0 0 1 0 16h-6M22 84h52M39 34c-5-7 5-9 0-17M54 34c-5-7 5-9 0-17',
  bag: 'M33 18h34v10l5 12v44H28V40l5-12zM33 28h34M50 47c-13 0-13 24 0 24s13-24 0-24c-5 8 5 16 0 24',
};

export function picture({ picture: name, tint }: Product): string {
  return `<svg class="picture" viewBox="0 0 100 100" style="background:${tint}" aria-hidden="true"><path d="${outlines[name]}"/></svg>`;
}
