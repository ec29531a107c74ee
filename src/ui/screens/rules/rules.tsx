import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../../kit/button.tsx";
import { DataTable } from "../../kit/data-table.tsx";
import { route } from "../../kit/route.ts";
import { Empty, Screen } from "../../kit/screen.tsx";
import { SearchBox } from "../../kit/search.tsx";
import { plural } from "../../kit/words.ts";
import { Credits } from "../../parts/credits.tsx";
import { murkyTopics } from "./murky-topics.ts";
import { type Hit, searchOf } from "./search.ts";
import { smallTownsTopics } from "./small-towns-topics.ts";
import type { Block, Topic } from "./topic.ts";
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

function HitView({ game, topic, blocks }: Hit): JSX.Element {
  const [isWhole, setWhole] = useState(false);
  return (
    <article class="panel stack">
      <header class="row">
        <div>
          <h2>{topic.title}</h2>
          <small>{game}</small>
        </div>
        <Button label={`Whole topic: ${topic.title}`} pressed={isWhole} onClick={() => setWhole(!isWhole)}>
          Whole topic
        </Button>
      </header>
      {(isWhole ? topic.blocks : blocks).map((block, index) => (
        <BlockView key={index} block={block} />
      ))}
    </article>
  );
}

export function Rules(): JSX.Element {
  const [question, setQuestion] = useState("");
  const games = useMemo(
    () => Object.entries({ "Small Towns": smallTownsTopics(), "The Creature of Murky County": murkyTopics() }),
    [],
  );
  const isSearching = question.trim() !== "";
  const search = useMemo(() => searchOf(games), []);
  useLayoutEffect(() => {
    const target = document.querySelector<HTMLElement>(".rules [aria-current]");
    target?.scrollIntoView({ block: target.matches("summary") ? "start" : "center" });
    target?.focus({ preventScroll: true });
  }, []);
  const hits = search(question);
  const wanted = route.value[1] ?? "tests";
  return (
    <Screen class="rules" title="Rules">
      <SearchBox label="Search the rules" text={question} onInput={setQuestion} />
      <p class="unseen" role="status">
        {isSearching && `${plural(hits.length, "topic")} found`}
      </p>
      {isSearching
        ? hits.map((hit) => <HitView key={hit.topic.id + question} {...hit} />)
        : games.map(([game, topics]) => (
            <section key={game} class="stack options">
              <h2 class="label">{game}</h2>
              {topics.map((topic) => (
                <TopicView key={topic.id} topic={topic} unfolded={holds(topic, wanted)} />
              ))}
            </section>
          ))}
      {isSearching && !hits.length && (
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
