/** How an element looks and where it stands. For a field of a list, what it has in common from row to row. */
export interface Print {
  tag: string;
  /** Its id, classes and telling attributes, written `#id`, `.class` and `@name=value`. */
  names: string[];
  /** The tags and the names of its ancestors, nearest first. */
  path: string[];
  above: string[];
  /** The tags of its first children. */
  inside: string[];
  /** Its place and its ancestors' among their siblings, leaving out first places, so that a wrapper changes nothing. */
  trail: number[];
  label: string;
  /** The markup calls the label a label. */
  labelled: boolean;
  heading: string;
  /** The header of its column, when it is read alone from a table. */
  header: string;
  /** The texts around it, nearest first. */
  before: string[];
  after: string[];
  /** The start of its value, or of several rows' values. */
  texts: string[];
  struck: boolean;
  hidden: boolean;
}

export interface FieldAnchor {
  /** The selector and attribute that this was learned for. After an edit to either it says nothing. */
  selector: string;
  attribute?: string | undefined;
  print: Print;
  /** The elements that could be mistaken for it. */
  lookAlikes: Print[];
  /** Classes and ids that belong to other elements near it. */
  foreign: string[];
  /** While a list is searched: what its rows are known to say besides this field. */
  foreignTexts?: string[];
  /** An XPath gave this attribute of the element, or with `#text` its own text, or with `#part` a piece of that. */
  part?: string | undefined;
  /** It was not on the page when last read. */
  absent?: boolean | undefined;
  /** It is in the first of a run of entries. `rolling` once a newer entry has been seen to take that place. */
  leads?: 'first' | 'rolling' | undefined;
  /** In a list: some rows do not have it. */
  optional?: boolean | undefined;
  column?: { index: number; header: string } | undefined;
}

/** What tells one list from another that is built the same way. */
export interface ListSetting {
  heading: string;
  /** The text just before the list. */
  lead: string;
  headers: string[];
}

export interface ListPrint extends ListSetting {
  /** What the rows have in common. */
  item: Pick<Print, 'tag' | 'names' | 'path' | 'above'>;
  /** How many children the first row has, and how many elements in all. */
  parts: number;
  elements: number;
  /** The tags and classes found inside rows, and the length of a row's text. */
  build: string[];
  size: number;
  count: number;
  /** What the first row says. */
  texts: string[];
  /** A telling value from each of the first rows, and from rows throughout the list. */
  firstMarks: string[];
  marks: string[];
  /** The element that holds every row, and how many levels above them it is. */
  container: Pick<Print, 'tag' | 'names' | 'path' | 'before' | 'after'>;
  depth: number;
  /** The texts of the rows' siblings that were not selected: headers, totals and adverts. */
  skipped: string[];
  /** A row stands between the table's `thead` and the first item. */
  skipsRow: boolean;
  lookAlikes: ListSetting[];
}

export interface PagePrint {
  title: string;
  heading: string;
  /** The first texts of the main content, and the elements that hold them. */
  texts: string[];
  holders: string[];
}

/** The fingerprints of a watch's page, list and fields. */
export interface Anchors {
  page: PagePrint;
  /** The item selector that this was learned for. */
  item?: string | undefined;
  /** Missing until the list has been seen with rows. */
  list?: ListPrint | undefined;
  /** By field name. A field that has never been seen has none. */
  fields: Record<string, FieldAnchor>;
}
