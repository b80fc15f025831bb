import * as v from "valibot";
import { type Decision } from "../engine/questions";
import { cardMessages, isCardMessage, noteCard } from "./cards";
import { carryOut } from "./commit";
import { watchForConcurrentEdits } from "./concurrent-edits";
import {
  answerHandover,
  claimAndAwaitHandover,
  isActiveGm,
  isCommitting,
  keepsItsPlace,
  watchForStalls,
  noteWriter,
  sleep,
  thisTab,
} from "./handover";
import { watchForLateWrites } from "./late-writes";
import { handleDeletedCard, scheduleDefaultAnswers } from "./open-questions";
import { isByCommitter } from "./origin";
import { adoptReceipts, declareOlderActions, finishHalfWritten, needsAdopting } from "./recovery";
import { failure, listen, requestSchema, send, type Reply, type Request } from "./requests";
import { newerRules } from "./stored-data";
import { isPlayers } from "./trust";

const PING_MS = 1500;
const REMEMBER_MS = 120_000;

const replyListeners = new Map<string, (reply: Reply) => void>();
const handled = new Map<string, Promise<Reply | undefined>>();
let queue: Promise<unknown> = Promise.resolve();
let jobs = 0;
let wasActiveGm = false;
let claiming = false;
let pinging = false;

function enqueue<Result>(job: () => Promise<Result>): Promise<Result> {
  jobs++;
  const result = queue.then(job).finally(() => jobs--);
  queue = result.catch(console.error);
  return result;
}

/** An unanswered question gets its default answer, so that nobody stalls the table. */
function giveDefaultAnswer(card: string, { key, fallback: yes }: Decision): void {
  void handle({ kind: "answer", id: foundry.utils.randomID(), card, key, yes }, game.user);
}

/** A job of its own, since a rule that throws over someone else's question must not fail the action before it. */
const reviewQuestions = (): void => void enqueue(() => Promise.resolve(scheduleDefaultAnswers(giveDefaultAnswer)));

function takeOver(): void {
  claiming = true;
  void enqueue(async () => {
    await claimAndAwaitHandover(() =>
      game.settings.set("hardtack", "committingTab", thisTab()).finally(() => (claiming = false)),
    );
    if (!isCommitting() || newerRules()) return;
    await finishHalfWritten();
    await adoptReceipts();
    await declareOlderActions();
    reviewQuestions();
  });
}

function adoptIfDue(message: ChatMessage.Implementation): void {
  if (!isCommitting() || !isCardMessage(message) || !needsAdopting(message)) return;
  void enqueue(async () => isCommitting() && adoptReceipts());
}

/** The committing tab may have been closed while this one keeps the GM connected. */
async function checkOnOtherTab(): Promise<void> {
  if (pinging) return;
  pinging = true;
  send({ kind: "ping" });
  await sleep(PING_MS);
  const unanswered = pinging as boolean;
  pinging = false;
  if (unanswered && isActiveGm()) takeOver();
}

/** Queues a request once however often it arrives. Gives no reply if it must be sent again. */
function handle(request: Request, sender: User.Implementation): Promise<Reply | undefined> {
  const key = `${sender.id}.${request.id}`;
  const work =
    handled.get(key) ??
    enqueue(async (): Promise<Reply | undefined> => {
      if (!(await keepsItsPlace())) return void handled.delete(key);
      setTimeout(() => handled.delete(key), REMEMBER_MS);
      const stopped = newerRules();
      if (stopped) return { reason: stopped };
      if (game.user.isGM) await finishHalfWritten(request);
      const reply = await carryOut(request, sender);
      if (!reply) return void handled.delete(key);
      if (request.kind !== "answer" || "card" in reply) reviewQuestions();
      return reply;
    }).catch((error: unknown): Reply => ({ reason: failure(error) }));
  handled.set(key, work);
  return work;
}

function commitsHere(): boolean {
  if (!isActiveGm()) return false;
  if (claiming || isCommitting()) return true;
  void checkOnOtherTab();
  return false;
}

/** Gives a request to whoever commits now: this client, if there is no GM. Gives nothing if no reply comes in time. */
export async function deliver(request: Request, patienceMs: number): Promise<Reply | undefined> {
  if (!game.users.activeGM || commitsHere()) return handle(request, game.user);
  const replied = new Promise<Reply>((done) => replyListeners.set(request.id, done));
  send(request);
  return Promise.race([replied, sleep(patienceMs)]).finally(() => replyListeners.delete(request.id));
}

async function serve(message: { id?: unknown }, sender: User.Implementation): Promise<void> {
  const request = v.safeParse(requestSchema, message);
  const reply = request.success ? await handle(request.output, sender) : { reason: { key: "badRequest" as const } };
  if (reply && typeof message.id === "string") send({ kind: "reply", id: message.id, to: sender.id ?? "", reply });
}

/** An order's finished card says all that the reply will, and arrives before it. */
function takeAsReply(message: ChatMessage.Implementation): void {
  const listener = replyListeners.get(message.id ?? "");
  if (listener && isCardMessage(message) && message.system.status === "done" && !isPlayers(message))
    listener({ card: message.id });
}

function watchActiveGm(): void {
  if (isActiveGm() && !wasActiveGm) takeOver();
  wasActiveGm = isActiveGm();
}

export function startCommitter(): void {
  cardMessages().forEach(noteCard);
  listen((message, sender) => {
    if (message.kind === "reply") {
      if (sender.isGM && message.to === game.user.id && message.id && message.reply)
        replyListeners.get(message.id)?.(message.reply);
    } else if (message.kind === "handover") {
      if (sender.isGM && message.id) answerHandover(message.id, jobs > 0);
    } else if (message.kind === "writing") {
      noteWriter(message, sender);
    } else if (message.kind === "ping") {
      if (isCommitting()) send({ kind: "pong" });
    } else if (message.kind === "pong") {
      if (sender.id === game.user.id) pinging = false;
    } else if (commitsHere()) void serve(message as { id?: unknown }, sender);
  });
  watchForStalls();
  watchForConcurrentEdits();
  watchForLateWrites((repair) => void (isCommitting() && enqueue(repair)));
  Hooks.on("userConnected", watchActiveGm);
  Hooks.on("createChatMessage", adoptIfDue);
  Hooks.on("updateChatMessage", adoptIfDue);
  Hooks.on("updateChatMessage", takeAsReply);
  Hooks.on("deleteChatMessage", (message, options, userId) => {
    if (isCommitting() && isCardMessage(message) && !isByCommitter(options))
      void enqueue(() => handleDeletedCard(message, userId)).then(reviewQuestions);
  });
  watchActiveGm();
}
