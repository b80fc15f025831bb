import type { Creature } from "./creature";
import { LASTING, type Mark, type MarkId } from "./marks";
import { getSavepointKey, Halt, type Run } from "./run";
import { getEntry, isUntouched, withEntry, type RecordField, type ScalarField, type State } from "./state";
import { derive } from "./derive";
import { poolRange } from "./normalise";
import type { Author, Details, Entry, Happening, LogKey, QuestionKey, RefusalKey, Values } from "./log";
import { answerKey, countsAcrossBlows, facesIn, OCCURRENCES_PER_BLOW, type Answers, type Need } from "./questions";
import { Reader, type Ruleset } from "./ruleset";
import type { ActingStages, Figures } from "./stages";
import { ROUND, type Pool } from "./vocabulary";

/** What a rule acts through. Each call is signed with the rule's id, so the log cannot disagree with the numbers. */
export class Context extends Reader {
  readonly #run: Run;

  constructor(ruleset: Ruleset, rule: Author, run: Run) {
    super(ruleset, rule);
    this.#run = run;
  }

  get time(): number {
    return this.#run.time;
  }

  get place(): number | undefined {
    return this.#run.place;
  }

  /** The time in the round in which the action was declared, from which its durations run. */
  get declaredTime(): number {
    return this.#run.time - ROUND * this.#run.roundsLate;
  }

  /** Whether the creature's token was hidden when the action was declared. */
  isHidden({ id }: Creature): boolean {
    return this.#run.hiddenIds.includes(id);
  }

  get actingId(): string | undefined {
    return this.#run.actingId;
  }

  /** The order's id. Ids of what it creates derive from this, so a repeat creates nothing twice. */
  get id(): string {
    return this.#run.id;
  }

  /** For trying something out on a copy of a creature: nothing done through it is logged. */
  scratch(): Context {
    const run = { ...this.#run, timesAsked: new Map(), log: [], happenings: [], savepoint: undefined };
    return new Context(this.ruleset, this.rule, run);
  }

  /** Lets a procedure credit a line to the rule that asked for it. */
  as(rule: Author): Context {
    return new Context(this.ruleset, rule, this.#run);
  }

  stage<Stage extends keyof ActingStages>(stage: Stage, draft: ActingStages[Stage]): void {
    for (const { id, on } of this.ruleset.hooking(stage)) on?.[stage]?.(draft, this.as(id));
  }

  creature(id: string): Creature {
    return this.#run.creatures.get(id) ?? this.refuse("creatureGone");
  }

  find(id: string): Creature | undefined {
    return this.#run.creatures.get(id);
  }

  get everyone(): Creature[] {
    return [...this.#run.creatures.values()];
  }

  /** They are shared until the creature's state changes, so copy a list before adding to it. */
  figures(creature: Creature): Figures {
    const known = this.#run.figures.get(creature);
    if (known && isUntouched(known.state, creature.state)) return known.figures;
    const figures = derive(this.ruleset, creature);
    this.#run.figures.set(creature, { state: { ...creature.state }, figures });
    return figures;
  }

  /** The figures that `creature` finishes its action with, if it became unable to act while a question was open. */
  getDeclaredFigures(creature: Creature): Figures | undefined {
    return this.#run.declaredFigures.get(creature);
  }

  hasPool(creature: Creature, pool: Pool): boolean {
    return pool in this.figures(creature).max;
  }

  max(creature: Creature, pool: Pool): number {
    return poolRange(this.figures(creature), pool).max;
  }

  note(creature: Creature | null, key: LogKey, details: Details & Pick<Entry, "change"> = {}): void {
    this.#run.log.push({ rule: this.rule, key, ...(creature && { subject: creature.id }), ...details });
  }

  set<Field extends ScalarField>(
    creature: Creature,
    field: Field,
    to: State[Field],
    key: LogKey,
    details: Details = {},
  ): void {
    const from = creature.state[field];
    if (from === to) return;
    this.#saveState(creature);
    creature.state[field] = to;
    this.note(creature, key, { ...details, change: { field, from, to } });
  }

  /** Sets one entry of a record, or removes it. */
  put<Field extends RecordField>(
    creature: Creature,
    field: Field,
    entry: keyof State[Field] & string,
    to: State[Field][keyof State[Field]] | undefined,
    key: LogKey,
    details: Details = {},
  ): void {
    if (getEntry<unknown>(creature.state[field], entry) === to) return;
    this.#saveState(creature);
    creature.state[field] = withEntry(creature.state[field], entry, to);
    this.note(creature, key, { ...details, change: { field, entry } });
  }

  /** With no `key`, a mark is bookkeeping that the card does not mention. */
  mark(creature: Creature, id: MarkId, mark: Partial<Mark> | null, key?: LogKey, values?: Values): void {
    const details: Details = key ? { open: true, values } : { quiet: true };
    this.put(creature, "marks", id, mark ? { ...LASTING, ...mark } : undefined, key ?? "noted", details);
  }

  /** Moves a pool as far as its bounds allow, and gives the distance moved. A pool that the creature lacks stays. */
  shift(creature: Creature, pool: Pool, by: number, key: LogKey, details?: Details): number {
    const figures = this.figures(creature);
    if (!figures.max[pool]) return 0;
    const { min, max } = poolRange(figures, pool);
    const from = creature.state[pool];
    const to = Math.min(max, Math.max(min, from + by));
    this.set(creature, pool, to, key, details);
    return Math.abs(to - from);
  }

  passTime(seconds: number): void {
    this.#run.time += seconds;
    this.note(null, "timePasses", { values: { seconds } });
  }

  announce(type: Happening["type"], creature: Creature, amount?: number): void {
    const { happenings, savepoint, cancelledApplications } = this.#run;
    happenings.push({
      type,
      subject: creature.id,
      ...(amount !== undefined && { amount }),
      ...(savepoint && cancelledApplications && { application: savepoint.index }),
    });
  }

  /**
   * Runs one application of damage or healing to `target`. Pools and status disagree until it ends, so a question inside
   * it pauses the command before it. Returns undefined if a hook has cancelled it.
   */
  applyAtomically<Result>(target: Creature, apply: () => Result): Result | undefined {
    const run = this.#run;
    if (run.savepoint) return apply();
    const index = run.applicationCount++;
    this.#passPause(getSavepointKey(index));
    if (run.cancelledApplications?.includes(index)) {
      this.note(target, "cancelledByHook", { open: true });
      return undefined;
    }
    run.savepoint = { index, logLength: run.log.length, happeningCount: run.happenings.length, states: new Map() };
    const result = apply();
    run.savepoint = undefined;
    return result;
  }

  /** Keeps the dice and decisions that follow apart from those of the card's other blows. */
  beginBlow(index: number): void {
    this.#run.firstOccurrence = index && !countsAcrossBlows(this.#run.answers) ? index * OCCURRENCES_PER_BLOW : 0;
  }

  roll(creature: Creature, name: string, count: number, size: number): number[] {
    const key = this.#nextKey(name, creature, size);
    const faces = facesIn(this.#run.answers, key).slice(0, count);
    if (faces.some((face) => !Number.isInteger(face) || face < 1 || face > size)) this.refuse("badDie", { size });
    if (faces.length === count) return faces;
    return faces.concat(this.#need({ kind: "dice", key, size, count: count - faces.length }) as number[]);
  }

  /** Asks at once for the first die that each of many creatures is about to roll. */
  rollAhead(creatures: readonly Creature[], name: string, size: number): void {
    const keys = creatures.map(({ id }) => answerKey(this.rule, name, id, size, this.#run.firstOccurrence));
    const [key, ...also] = keys.filter((each) => !facesIn(this.#run.answers, each).length);
    if (key && !this.#run.oracle) throw new Halt({ need: { kind: "dice", key, size, count: 1, also } });
  }

  /** Asks the creature's player. Call it only when the answer can matter. */
  ask(creature: Creature, question: QuestionKey, values?: Values, fallback = false): boolean {
    const key = this.#nextKey(question, creature);
    this.#passPause(key);
    const answer = this.#run.answers[key];
    if (typeof answer === "boolean") return answer;
    return this.#need({ kind: "decision", key, question, subject: creature.id, values, fallback }) as boolean;
  }

  /** Asks if `isAvailable()`, and tests it again after a yes, since the state may change while the question is open. */
  offer(
    creature: Creature,
    question: QuestionKey,
    isAvailable: () => boolean,
    values?: Values,
    fallback = false,
  ): boolean {
    if (!isAvailable() || !this.ask(creature, question, values, fallback)) return false;
    if (isAvailable()) return true;
    this.note(creature, "offerLapsed", { values: { question } });
    return false;
  }

  /** Asks many at once. `act` runs for each who has answered, so that none waits for another. */
  askEach(
    creatures: readonly Creature[],
    question: QuestionKey,
    values: Values,
    act: (creature: Creature, yes: boolean) => void,
  ): void {
    const run = this.#run;
    let pending = creatures.map((creature) => ({ creature, key: this.#nextKey(question, creature) }));
    for (;;) {
      const pauseKeys = new Set(run.pauseKeys);
      pending = pending.filter(({ creature, key }) => {
        const decision = { kind: "decision", key, subject: creature.id, question, values, fallback: false } as const;
        const answer = pauseKeys.has(key) ? undefined : (run.answers[key] ?? run.oracle?.(decision));
        if (typeof answer === "boolean") act(creature, answer);
        return typeof answer !== "boolean";
      });
      if (!pending.some(({ key }) => pauseKeys.has(key))) break;
      run.startNextStep();
    }
    const [first, ...also] = pending.map(({ creature, key }) => ({ key, subject: creature.id }));
    if (first) throw new Halt({ need: { kind: "decision", ...first, question, values, fallback: false, also } });
  }

  refuse(key: RefusalKey, values?: Values): never {
    throw new Halt({ reason: { key, values } });
  }

  /** Refuses, unless the GM has granted the command. */
  limit(key: RefusalKey, values?: Values): void {
    if (!this.#run.granted) throw new Halt({ reason: { key, values, grantable: true } });
    this.note(null, "granted");
  }

  #saveState(creature: Creature): void {
    const states = this.#run.savepoint?.states;
    if (states && !states.has(creature)) states.set(creature, { ...creature.state });
  }

  /** Starts the next step for as long as the current one ends at `key`. */
  #passPause(key: string): void {
    while (this.#run.pauseKeys.includes(key)) this.#run.startNextStep();
  }

  #need(need: Need): Answers[string] {
    if (!this.#run.oracle) throw new Halt({ need });
    return this.#run.oracle(need);
  }

  #nextKey(name: string, creature: Creature, size = 0): string {
    const first = answerKey(this.rule, name, creature.id, size, this.#run.firstOccurrence);
    const occurrence = this.#run.timesAsked.get(first) ?? this.#run.firstOccurrence;
    this.#run.timesAsked.set(first, occurrence + 1);
    return answerKey(this.rule, name, creature.id, size, occurrence);
  }
}
