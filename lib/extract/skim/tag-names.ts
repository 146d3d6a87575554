import { kindOf } from './tag-kinds';

/** A page of ordinary tags needs a few hundred. */
const MOST_NAMES = 20_000;
const LONGEST_NAME = 60;

/** A step in a tree of the tag names seen so far, which reads a name from bytes without making a string each time. */
export class TagName {
  private static count = 0;
  private static tree = new TagName('');
  readonly kind: number;
  private readonly longer: (TagName | undefined)[] = Array(128).fill(undefined);

  private constructor(readonly text: string) {
    this.kind = kindOf(text);
  }

  static root(): TagName {
    if (TagName.count >= MOST_NAMES) [TagName.tree, TagName.count] = [new TagName(''), 0];
    return TagName.tree;
  }

  /** Undefined when the name is too odd or too long to follow. */
  followedBy(byte: number): TagName | undefined {
    const known = this.longer[byte & 127];
    if (known && byte < 128) return known;
    if (byte === 0 || byte > 127 || this.text.length >= LONGEST_NAME || TagName.count >= MOST_NAMES) return undefined;
    const lowerCase = String.fromCharCode(byte).toLowerCase();
    TagName.count++;
    // A property key is the engine's one copy of a string, so two such compare without reading their letters.
    const [text = ''] = Object.keys({ [this.text + lowerCase]: true });
    const name = new TagName(text);
    this.longer[lowerCase.charCodeAt(0)] = name;
    this.longer[lowerCase.toUpperCase().charCodeAt(0)] = name;
    return name;
  }
}
