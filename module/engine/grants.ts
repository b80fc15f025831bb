export const GRANT_KINDS = [
  "feature",
  "feat",
  "cantrip",
  "spell",
  "skill",
  "expertise",
  "score",
  "training",
  "gear",
  "gold",
] as const;

/** Something that a class, an ancestry or a background gives. docs/packs.md says what each kind takes. */
export interface Grant {
  level: number;
  kind: (typeof GRANT_KINDS)[number];
  names: string[];
  /** How many of the names are chosen. With 0, all are given. */
  pick: number;
  amount: number;
  /** The name of an item or a training without which it gives nothing. */
  needs: string;
  /** Only for a character's first class. */
  first: boolean;
}

export const PLAIN_GRANT: Grant = { level: 1, kind: "feature", names: [], pick: 0, amount: 1, needs: "", first: false };
