import { escapeHTML } from "../shared/objects";
import { SEATS, type Seat } from "../shared/seats";

function page(title: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHTML(title)}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/styles/index.css">
<body class="theme-dark">${body}</body>
</html>`;
}

export function joinPage(systemTitle: string, isPersistent: boolean): string {
  const storage = isPersistent ? "The world is saved to a file." : "Nothing is saved after the server stops.";
  const links = SEATS.filter(({ listed }) => listed).map(
    ({ seat, name }) => `<a href="/?seat=${seat}" target="_blank">${name}</a>`,
  );
  return page(
    `${systemTitle} practice table`,
    `<main id="join">
  <h1>${escapeHTML(systemTitle)} practice table</h1>
  <p>This is a stand-in for trying the system, not Foundry VTT. ${storage}</p>
  <p>Each seat opens in a new tab. Take the Gamemaster's first, and keep it open while you try a player's.</p>
  <nav aria-label="Seats">${links.join("")}</nav>
</main>`,
  );
}

/** Foundry's way in, for the tests that can be pointed at a real world. Generation 14 has the name typed. */
export function loginPage(generation: number): string {
  const options = SEATS.map(({ name }) => `<option>${name}</option>`).join("");
  const user =
    generation >= 14
      ? `<input name="user" aria-label="User">`
      : `<select name="user" aria-label="User">${options}</select>`;
  const rest = `<input type="password" name="password" aria-label="Password"><button name="join">Join</button>`;
  // The password is never read, so it is kept out of the address.
  return page("Join", `<form action="/game" onformdata="event.formData.delete('password')">${user}${rest}</form>`);
}

export function tablePage(seat: Seat, initScript?: string): string {
  const init = initScript === undefined ? "" : `<script>${initScript}</script>`;
  return page(`${seat.name} · practice table`, `${init}<script type="module" src="/table.js"></script>`);
}
