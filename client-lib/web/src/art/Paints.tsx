import { discOf, HEX_PITCH, HEX_RADIUS, outlinePath } from "../geometry/hex";

const GRID = discOf({ q: 1, r: 0 }, 1)
  .map((hex) => outlinePath([hex]))
  .join("");
const STARS = "M31 47h0M203 19h0M352 141h0M117 203h0M431 307h0M263 337h0M59 401h0M389 443h0";

/** The gradients and patterns that every map on the page shares. */
export function Paints() {
  return (
    <svg class="paints" aria-hidden="true">
      <defs>
        <pattern id="grid" width={HEX_RADIUS * 3} height={HEX_PITCH} patternUnits="userSpaceOnUse">
          <path d={GRID} fill="none" stroke="#1c2f47" stroke-width="1.2" />
        </pattern>
        <pattern id="stars" width="470" height="490" patternUnits="userSpaceOnUse">
          <path d={STARS} stroke="#8fa6c2" stroke-width="2" stroke-linecap="round" opacity=".55" />
        </pattern>
        <pattern
          id="hatch"
          width="10"
          height="10"
          patternUnits="userSpaceOnUse"
          patternTransform="rotate(45)"
        >
          <path d="M0 0h10v10H0Z" fill="#03060b" opacity=".55" />
          <path d="M5 0v10" stroke="#51627a" stroke-width="1.3" opacity=".38" />
        </pattern>
        <linearGradient id="flame" x2="0" y2="1">
          <stop stop-color="#fff" stop-opacity=".9" />
          <stop offset="1" stop-color="#fff" stop-opacity="0" />
        </linearGradient>
        <radialGradient id="space" r=".7">
          <stop stop-color="#0e2036" />
          <stop offset="1" stop-color="#09121e" />
        </radialGradient>
        <radialGradient id="planet" cx=".68" cy=".74" r=".85">
          <stop stop-color="#c3b8ff" />
          <stop offset=".45" stop-color="#6656c2" />
          <stop offset="1" stop-color="#15122f" />
        </radialGradient>
        <radialGradient id="star">
          <stop offset=".42" stop-color="#fffaf0" />
          <stop offset=".5" stop-color="#ffd9a0" />
          <stop offset=".53" stop-color="#ff9a4d" stop-opacity=".55" />
          <stop offset="1" stop-color="#ff7a33" stop-opacity="0" />
        </radialGradient>
        <radialGradient id="fireball">
          <stop stop-color="#fff" />
          <stop offset=".35" stop-color="#ffe483" />
          <stop offset=".7" stop-color="#ff6a33" stop-opacity=".7" />
          <stop offset="1" stop-color="#ff6a33" stop-opacity="0" />
        </radialGradient>
        <clipPath id="globe">
          <circle r="1" />
        </clipPath>
      </defs>
    </svg>
  );
}
