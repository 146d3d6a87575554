const set = (words: string): Set<string> => new Set(words.split(/\s+/));

/** Each entry is a word followed by its other spellings. */
function spellings(entries: string): Map<string, string> {
  return new Map(
    entries.split(',').flatMap((entry) => {
      const [word = '', ...others] = entry.trim().split(' ');
      return others.map((other) => [other, word] as const);
    }),
  );
}

/** Words that say nothing of which thing is meant. */
export const FILLER = set(`an and the for with of by to in on at from or new buy edition ed version ver vers size sz
  colour color model inc llc ltd gmbh corp corporation co company und mit fur de la le et avec pour`);

/** Words that a firm's name has on one site and lacks on the next, and what shops write for no brand at all. */
export const TRADE_WORDS = set(`software system technology technologie group holding international media interactive
  entertainment publishing electronic ag sa se plc bv limited usa com unknown generic unbranded none`);

export const SPELLINGS = spellings(`
  pro professional prof,  standard std, deluxe dlx, enterprise ent, ultimate ult,
  upgrade upg upgr upgrd upgd upsell, academic acad edu student students, license licence lic, refurbished refurb renewed,
  windows win pc, mac macintosh osx macos, playstation ps, generation gen, volume vol, software sw, server svr srv,
  men mens man male herren homme, women womens woman female ladies damen femme, kids kid children childrens youth,
   intern internship, manager mgr, engineer eng engr, developer dev, assistant asst,
  black blk schwarz noir negro, white wht weiss blanc blanco, grey gray grau gris, blue blau bleu azul, red rot rouge rojo,
  green grun vert verde, silver silber, yellow gelb jaune, tv television hdtv, xxl xxlarge, xl xlarge,
  2 ii two, 3 iii three, 4 iv four, 5 five, 6 vi six, 7 vii, 8 viii, 9 ix, 11 xi, 12 xii, 13 xiii, 14 xiv, 15 xv, 16 xvi`);

export type Trait = 'colour' | 'edition' | 'platform' | 'audience' | 'level' | 'size';

const traits: Record<Trait, string> = {
  colour: 'black white grey silver gold red blue green yellow orange pink purple brown beige navy violet teal plum',
  edition: 'pro premium premier standard deluxe enterprise ultimate basic platinum plus max mini ultra lite air slim',
  platform: 'windows mac linux xbox playstation wii android',
  audience: 'men women kids boy girl',
  level: 'senior junior intern lead staff principal head director',
  size: 'xxs xs small medium large xl xxl xxxl',
};

/** Words of which a thing has one and its siblings another. */
export const TRAITS = new Map(
  Object.entries(traits).flatMap(([trait, words]) => [...set(words)].map((word) => [word, trait as Trait] as const)),
);

/** Words that a seller does not leave out, so that the title without one names another thing. */
export const MARKERS =
  set(`upgrade academic refurbished used renewal pro plus max mini ultra lite deluxe premium ti super se fe
  senior junior intern lead staff principal`);

/** Words that may turn a product's title into that of a part for it, or of a set with it. */
export const ACCESSORIES = set(`case cover sleeve skin strap protector replacement spare refill insole pad charger
  holder bracket bundle expansion compatible`);

export type Quantity = 'capacity' | 'length' | 'weight' | 'volume' | 'count' | 'rating';

export interface Unit {
  quantity: Quantity;
  /** Only amounts with the same base are compared. */
  base: string;
  factor: number;
}

const units: [Quantity, base: string, factors: Record<string, number>][] = [
  ['capacity', 'gb', { mb: 0.001, 'gb go gig': 1, tb: 1000 }],
  ['length', 'inch', { 'inch inches zoll': 1 }],
  ['length', 'mm', { mm: 1, cm: 10, 'm meter meters metre metres': 1000 }],
  ['length', 'ft', { 'ft foot feet': 1 }],
  ['weight', 'g', { mg: 0.001, 'g gram grams': 1, kg: 1000, 'lb lbs': 453.6 }],
  ['weight', 'oz', { 'oz ounce ounces': 1 }],
  ['volume', 'ml', { ml: 1, cl: 10, 'l liter liters litre litres': 1000 }],
  ['volume', 'qt', { 'qt quart': 1 }],
  ['count', 'pack', { 'pack pk pcs pieces piece count ct': 1 }],
  ['count', 'user', { 'user users usr u seat seats device devices client clients clt cal': 1 }],
  ['count', 'port', { 'port ports': 1 }],
  ['count', 'year', { 'year years yr': 1 }],
  ['rating', 'w', { 'w watt watts': 1, kw: 1000 }],
  ['rating', 'v', { 'v volt volts': 1 }],
  ['rating', 'mah', { mah: 1, ah: 1000 }],
  ['rating', 'hz', { hz: 1 }],
  ['rating', 'ghz', { mhz: 0.001, ghz: 1 }],
  ['rating', 'mp', { 'mp megapixel megapixels': 1 }],
];

export const UNITS = new Map<string, Unit>(
  units.flatMap(([quantity, base, factors]) =>
    Object.entries(factors).flatMap(([names, factor]) =>
      [...set(names)].map((name) => [name, { quantity, base, factor }] as const),
    ),
  ),
);
