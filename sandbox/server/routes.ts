import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import sirv from "sirv";
import { findSeat, SEATS, type Seat } from "../shared/seats";
import { coreIcon } from "./icons";
import { joinPage, loginPage, tablePage } from "./pages";
import type { BuiltSystem } from "./system";

/** What a browser needs besides the system. */
export interface Page {
  script: string;
  stylesFolder: string;
  fontAwesomeFolder: string;
}

export type InitScriptFactory = (seat: Seat) => string;

const LOCAL_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

/** Seats have no passwords, so another site's page must not reach the table through the user's browser. */
export function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return LOCAL_HOST.test(host) && (origin === undefined || LOCAL_HOST.test(origin.replace(/^http:\/\//, "")));
}

export function addressOf(request: IncomingMessage): { path: string; seat: string | null } {
  const [path = "", query] = (request.url ?? "").split("?");
  return { path, seat: new URLSearchParams(query).get("seat") };
}

function seatAddress({ url = "" }: IncomingMessage): string {
  const user = new URLSearchParams(url.split("?")[1]).get("user");
  const seat = SEATS.find(({ name }) => name === user)?.seat;
  return seat ? `/?seat=${seat}` : "/join";
}

type Reply = [status: number, type: string, body: string];

function send(response: ServerResponse, [status, type, body]: Reply): void {
  response.writeHead(status, { "content-type": `${type}; charset=utf-8`, "cache-control": "no-store" }).end(body);
}

function generate(system: BuiltSystem, page: Page, path: string): Reply {
  const icon = coreIcon(path, page.fontAwesomeFolder);
  if (icon) return [200, "image/svg+xml", icon];
  const [, name = "", id] = /^\/packs\/([^/]+)(?:\/(\w+))?$/.exec(path) ?? [];
  const entries = system.packs.get(name)?.filter(({ _id }) => id === undefined || _id === id);
  return entries ? [200, "application/json", JSON.stringify(entries)] : [404, "text/plain", "Not found"];
}

interface RouteOptions {
  generation: number;
  isPersistent: boolean;
  createInitScript?: InitScriptFactory;
}

export function routes(system: BuiltSystem, page: Page, options: RouteOptions): RequestListener {
  const { generation, isPersistent, createInitScript } = options;
  const joinHtml = joinPage(system.manifest.title, isPersistent);
  const folders = Object.entries({
    [`/systems/${system.manifest.id}/`]: system.directory,
    "/styles/": page.stylesFolder,
    "/fontawesome/": page.fontAwesomeFolder,
  }).map(([prefix, directory]) => ({ prefix, serve: sirv(directory, { dev: true, extensions: [] }) }));

  return (request, response) => {
    const { path, seat } = addressOf(request);
    const user = path === "/" ? findSeat(seat) : undefined;
    const folder = folders.find(({ prefix }) => path.startsWith(prefix));
    if (!isLocal(request)) send(response, [403, "text/plain", "The practice table serves this computer only."]);
    else if (user) send(response, [200, "text/html", tablePage(user, createInitScript?.(user))]);
    else if (path === "/") send(response, [seat === null ? 200 : 404, "text/html", joinHtml]);
    else if (path === "/table.js") send(response, [200, "text/javascript", page.script]);
    else if (path === "/join") send(response, [200, "text/html", loginPage(generation)]);
    else if (path === "/game") response.writeHead(302, { location: seatAddress(request) }).end();
    else if (!folder) send(response, generate(system, page, path));
    else {
      request.url = path.slice(folder.prefix.length - 1);
      folder.serve(request, response);
    }
  };
}
