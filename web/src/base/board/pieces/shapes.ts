/** Our own piece sets, drawn on a 100-unit square. This file is loaded only once one is chosen. */

const FOOT = "M22 88h56v-9H22z";
const GEOMETRIC = {
  pawn: "M50 24a13 13 0 1 0 .01 0zM43 50h14l11 38H32z",
  knight: `M30 79q2-20 20-30l-22 8-10-12 24-22 2-11 10 9q24 10 20 58z${FOOT}`,
  bishop: `M50 10q30 32 12 52l6 17H32l6-17Q20 42 50 10zM57 30 48 46${FOOT}`,
  rook: `M26 18h11v10h8V18h10v10h8V18h11v20l-8 6 3 35H31l3-35-8-6z${FOOT}`,
  queen: `M28 79 13 28l21 22 3-32 13 28 13-28 3 32 21-22-15 51z${FOOT}`,
  king: `M45 8h10v10h10v10H55v12h26l-11 39H30L19 40h26V28H35V18h10z${FOOT}`,
};
const LETTERS = { pawn: "", knight: "N", bishop: "B", rook: "R", queen: "Q", king: "K" };
const SIDES = { white: ["#fffdf9", "#1c2226"], black: ["#262c31", "#d9d6cd"] };

type Role = keyof typeof LETTERS;

function drawing(set: string, role: Role, [fill, ink]: string[]): string {
  const edge = `fill="${fill}" stroke="#1c2226" stroke-width="4" stroke-linejoin="round"`;
  if (set === "geometric") return `<path d="${GEOMETRIC[role]}" ${edge}/>`;
  const letter = `<text x="50" y="68" text-anchor="middle" font-family="sans-serif" font-weight="700" font-size="50" fill="${ink}">${LETTERS[role]}</text>`;
  return `<circle cx="50" cy="50" r="${role === "pawn" ? "24" : "39"}" ${edge}/>${letter}`;
}

/** The style rules that put a set on every board. */
export function rulesOf(set: string): string[] {
  return Object.entries(SIDES).flatMap(([side, colors]) =>
    (Object.keys(LETTERS) as Role[]).map((role) => {
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${drawing(set, role, colors)}</svg>`;
      const image = `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
      return `:root .cg-wrap piece.${role}.${side} { background-image: ${image} }`;
    }),
  );
}
