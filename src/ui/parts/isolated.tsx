import type { JSX } from "preact";
import { splitAtRightToLeft } from "../../campaign/entry-text.ts";
/** One of the app's own sentences, in which a name written right to left must not reorder its neighbors. */
export const Isolated = ({ text }: { text: string }): JSX.Element => (
  <>{splitAtRightToLeft(text).map((piece, index) => (index % 2 ? <bdi key={index}>{piece}</bdi> : piece))}</>
);
