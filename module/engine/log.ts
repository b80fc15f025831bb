import type lang from "../../lang/en.json";
import type { BonusType } from "./stacking";
import type { RecordField, ScalarField, State } from "./state";

// Keys are typed from the language file, so a line with no wording does not compile.
type Words = (typeof lang)["HARDTACK"];
export type LogKey = keyof Words["Log"];
export type TermKey = keyof Words["Term"];
export type RefusalKey = keyof Words["Refusal"];
export type QuestionKey = keyof Words["Question"];
export type RuleId = keyof Words["Rule"];
export type AfflictionKind = keyof Words["Affliction"];

/** The procedures log as `core`. */
export type Author = RuleId | "core";
export type Values = Record<string, string | number>;

/** Where a number or an advantage comes from. */
export interface Source {
  rule: Author;
  label: TermKey;
  /** The item behind it, which is shown in place of the label. */
  name?: string;
  /** Decides what it stacks with. */
  kind?: BonusType;
  /** It is the target's, and not the roller's. */
  theirs?: true;
}

/** One number in a sum. */
export interface Term extends Source {
  value: number;
  formula?: string;
  rolls?: number[];
}

export type Change =
  { field: ScalarField; from: State[ScalarField]; to: State[ScalarField] } | { field: RecordField; entry: string };

export interface Entry {
  rule: Author;
  key: LogKey;
  subject?: string;
  values?: Values;
  terms?: Term[];
  /** The reasons for an advantage, a failure or a critical. */
  sources?: Source[];
  change?: Change;
  /** Anyone at the table could see this. Other entries about an NPC are for those who may read its sheet. */
  open?: true;
  /** Bookkeeping. It is not shown, and an action with nothing else in its log posts no card. */
  quiet?: true;
}

export type Details = Omit<Entry, "rule" | "key" | "subject" | "change">;

/** What happened, in the few words that macros and modules listen for. */
export interface Happening {
  type: "damage" | "critical" | "heal" | "down" | "rest";
  subject: string;
  amount?: number;
  /** The index of the damage or healing that caused it, in a command whose applications a hook can cancel singly. */
  application?: number;
}

export interface Reason {
  key: RefusalKey;
  values?: Values;
  /** The GM can allow it anyway. */
  grantable?: true;
}

export function sum(terms: readonly { value: number }[]): number {
  return terms.reduce((total, { value }) => total + value, 0);
}
