import type { JSX } from "preact";

import "./felt.css";

export const Lamp = (): JSX.Element => (
  <>
    <i class="glow" />
    <svg class="lamp" viewBox="0 0 40 56" aria-hidden="true">
      <path d="M12 22h16l-2.5 23h-11z" fill="#ffd98a" />
      <path d="M20 28q5 7 0 12-5-5 0-12" fill="#fffaf0" />
      <path d="M19 0h2v11h3l9 11H7l9-11h3zM11 22h2l2.5 23h9L27 22h2l-2.5 26H22l-2 5-2-5h-4.5z" fill="#070b0c" />
    </svg>
  </>
);
