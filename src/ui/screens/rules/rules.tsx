import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { DataTable } from "../../kit/data-table.tsx";
import { route } from "../../kit/route.ts";
import { Empty, Screen } from "../../kit/screen.tsx";
import { matches, SearchBox } from "../../kit/search.tsx";
import { Credits } from "../../parts/credits.tsx";
import { murkyTopics } from "./murky-topics.ts";
import { smallTownsTopics } from "./small-towns-topics.ts";
import { type Block, type Topic, textOf } from "./topic.ts";
import "./rules.css";

const Ruling = ({ text }: { text: string }): JSX.Element => (
  <p>
    <span class="tag">Ruling</span> {text}
  </p>
);

const anchor = (id?: string): { "aria-current"?: true; tabIndex?: number } =>
  id && id === route.value[1] ? { "aria-current": true, tabIndex: -1 } : {};

function BlockView({ block }: { block: Block }): JSX.Element {
  if (typeof block === "string") return <p>{block}</p>;
  if ("ruling" in block) return <Ruling text={block.ruling} />;
  if ("table" in block) return <DataTable rows={block.table} />;
  return (
    <dl class="stack options">
      {block.terms.map(({ id, term, text, ruling }) => (
        <div key={term} {...anchor(id)}>
          <dt>{term}</dt>
          <dd class="written">
            {text}
            {ruling && <Ruling text={ruling} />}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** The topic cut down to the parts that match, or whole if its title does. */
function narrowed(topic: Topic, search: string): Topic | [] {
  if (matches(topic.title, search)) return topic;
  const isMatch = (block: Block): boolean => matches(`${topic.title} ${textOf(block)}`, search);
  const blocks = topic.blocks
    .map((block) =>
      typeof block === "object" && "terms" in block
        ? { terms: block.terms.filter((term) => isMatch({ terms: [term] })) }
        : block,
    )
    .filter(isMatch);
  return blocks.length ? { ...topic, blocks } : [];
}

const holds = ({ id, blocks }: Topic, wanted?: string): boolean =>
  id === wanted ||
  blocks.some(
    (block) =>
      typeof block === "object" && "terms" in block && block.terms.some((term) => wanted && term.id === wanted),
  );

function TopicView({ topic, unfolded }: { topic: Topic; unfolded: boolean }): JSX.Element {
  const [open, setOpen] = useState(unfolded);
  return (
    <details class="panel" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary aria-current={anchor(topic.id)["aria-current"]}>
        <h3>{topic.title}</h3>
      </summary>
      <div class="stack">{open && topic.blocks.map((block, index) => <BlockView key={index} block={block} />)}</div>
    </details>
  );
}

export function Rules(): JSX.Element {
  const [search, setSearch] = useState("");
  const games = useMemo(
    () => Object.entries({ "Small Towns": smallTownsTopics(), "The Creature of Murky County": murkyTopics() }),
    [],
  );
  useLayoutEffect(() => {
    const target = document.querySelector<HTMLElement>(".rules [aria-current]");
    target?.scrollIntoView({ block: target.matches("summary") ? "start" : "center" });
    target?.focus({ preventScroll: true });
  }, []);
  const isSearching = search.trim() !== "";
  const found = games.map(([game, topics]) => ({ game, topics: topics.flatMap((topic) => narrowed(topic, search)) }));
  const wanted = route.value[1] ?? "tests";
  return (
    <Screen class="rules" title="Rules">
      <SearchBox label="Search the rules" text={search} onInput={setSearch} />
      {found.map(
        ({ game, topics }) =>
          topics.length > 0 && (
            <section key={game} class="stack options">
              <h2 class="label">{game}</h2>
              {topics.map((topic) => (
                <TopicView key={topic.id + isSearching} topic={topic} unfolded={isSearching || holds(topic, wanted)} />
              ))}
            </section>
          ),
      )}
      {found.every(({ topics }) => !topics.length) && (
        <Empty icon="book" title="Nothing on that">
          Try another word. If the rules are silent, the GM decides.
        </Empty>
      )}
      <p class="aside">
        <span class="tag">Ruling</span> marks a choice that Porchlight makes where a book is silent or unclear.
      </p>
      <Credits />
    </Screen>
  );
}
