import { CONFIG } from "./config";

const MOST_DICE = 999;

export interface TermData {
  class?: string;
  options?: { flavor?: string };
  number?: number;
  faces?: number;
  modifiers?: string[];
  operator?: string;
  results?: { result: number; active: boolean }[];
}

export interface EvaluateOptions {
  maximize?: boolean;
  minimize?: boolean;
}

export abstract class RollTerm {
  readonly options: { flavor?: string };

  constructor({ options = {} }: TermData) {
    this.options = options;
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get flavor(): string {
    return this.options.flavor ?? "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  toJSON(): TermData {
    return Object.assign({ class: this.constructor.name }, this);
  }
}

export class Die extends RollTerm {
  readonly number: number;
  readonly faces: number;
  /** Only `kh` and `kl`, which keep one die. */
  readonly modifiers: string[];
  readonly results: { result: number; active: boolean }[];

  constructor(data: TermData = {}) {
    super(data);
    this.number = data.number ?? 1;
    this.faces = data.faces ?? 6;
    this.modifiers = data.modifiers ?? [];
    this.results = data.results ?? [];
  }

  get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get total(): number | undefined {
    if (this.results.length < this.number) return undefined;
    const faces = this.results.map(({ result }) => result);
    if (this.modifiers.length > 0) return this.modifiers.includes("kh") ? Math.max(...faces) : Math.min(...faces);
    return faces.reduce((sum, face) => sum + face, 0);
  }

  randomFace(): number {
    return Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
  }

  evaluate({ maximize, minimize }: EvaluateOptions = {}): this {
    if (this.number > MOST_DICE) throw new Error(`No more than ${MOST_DICE} dice may be rolled in one term.`);
    while (this.results.length < this.number) {
      this.results.push({ result: minimize ? 1 : maximize ? this.faces : this.randomFace(), active: true });
    }
    return this;
  }
}

export class NumericTerm extends RollTerm {
  readonly number: number;

  constructor(data: TermData) {
    super(data);
    this.number = data.number ?? 0;
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  readonly operator: string;

  constructor(data: TermData) {
    super(data);
    this.operator = data.operator ?? "+";
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }
}

export function reviveTerm(data: TermData): RollTerm {
  if (data.class === "Die") return new Die(data);
  return data.class === "OperatorTerm" ? new OperatorTerm(data) : new NumericTerm(data);
}

/** One operand with the operator and signs before it. */
const STEP = /\s*([*/]?)([\s+-]*)(?:(\d*)d(\d+)(k[hl])?|(\d+(?:\.\d+)?))(?:\[([^[\]]*)\])?\s*/giy;

export function parseFormula(formula: string): RollTerm[] {
  const refusal = new Error(`"${formula}" is not a formula that the practice table can roll.`);
  const steps = [...formula.matchAll(STEP)];
  if (steps.length === 0 || steps.map(([text]) => text).join("") !== formula) throw refusal;
  return steps.flatMap(([, product, signs = "", count, faces, keep, constant, flavor], index) => {
    const negative = signs.split("-").length % 2 === 0;
    const isFirst = index === 0;
    const signJoinsNumber = negative && (Boolean(product) || (isFirst && !faces));
    if (isFirst ? product : !product && !signs.trim()) throw refusal;
    if (faces && (signJoinsNumber || Number(faces) === 0)) throw refusal;
    const options = flavor ? { flavor } : {};
    const operand = faces
      ? new Die({
          number: Number(count || 1),
          faces: Number(faces),
          modifiers: keep ? [keep.toLowerCase()] : [],
          options,
        })
      : new NumericTerm({ number: Number(constant) * (signJoinsNumber ? -1 : 1), options });
    if (isFirst && (!negative || signJoinsNumber)) return [operand];
    return [new OperatorTerm({ operator: product || (negative ? "-" : "+") }), operand];
  });
}

export function totalOf(terms: RollTerm[]): number {
  let [sum, product, operator] = [0, 0, "+"];
  for (const term of terms) {
    const value = Number(term.total);
    if (term instanceof OperatorTerm) operator = term.operator;
    else if (operator === "*") product *= value;
    else if (operator === "/") product /= value;
    else [sum, product] = [sum + product, operator === "-" ? -value : value];
  }
  return sum + product;
}
