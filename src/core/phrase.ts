export type Tone = 'plain' | 'good' | 'bad';

export type PhraseValues = Readonly<Record<string, string | number | Phrase>>;

/** Something to say, as data. A theme turns it into words. */
export interface Phrase {
  readonly key: string;
  readonly values?: PhraseValues;
  readonly tone?: Tone;
}

/**
 * The words behind phrases. In a message, `{zombie}` is a value of the phrase or else one of `names`,
 * `{Zombie}` is the same with a capital, and `{count|turn|turns}` picks by the value `count`; each choice
 * is a name, or else stands for itself.
 */
export interface Vocabulary {
  readonly names: Readonly<Record<string, string>>;
  readonly messages: Readonly<Record<string, string>>;
}

export function phrase(key: string, values?: PhraseValues, tone?: Tone): Phrase {
  return { key, values, tone };
}

const PLACEHOLDER = /\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}/g;

export function wordPhrase(said: Phrase, vocabulary: Vocabulary): string {
  return fillTemplate(own(vocabulary.messages, said.key) ?? said.key, said.values ?? {}, vocabulary);
}

export function fillTemplate(template: string, values: PhraseValues, vocabulary: Vocabulary): string {
  return template.replace(PLACEHOLDER, (whole, written: string, one?: string, many?: string) => {
    const name = written.charAt(0).toLowerCase() + written.slice(1);
    const value = own(values, name) ?? own(vocabulary.names, name);
    if (value === undefined) return whole;
    const choice = value === 1 ? one : many;
    if (choice !== undefined) return own(vocabulary.names, choice) ?? choice;
    const words = typeof value === 'object' ? wordPhrase(value, vocabulary) : String(value);
    return name === written ? words : capitalise(words);
  });
}

export function capitalise(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Templates come from players' files, so `{constructor}` must find nothing. */
function own<T>(record: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}
