import type { JSX } from "preact";
import type { IconName } from "./icon.tsx";
import { Icon } from "./icon.tsx";
import "./menu.css";

export interface MenuLink {
  path: string;
  icon: IconName;
  title: string;
  about: string;
  /** Shown as a small link under the list. */
  minor?: boolean;
}

export const Menu = ({ links }: { links: readonly MenuLink[] }): JSX.Element => (
  <>
    <ul class="panel menu">
      {links
        .filter(({ minor }) => !minor)
        .map(({ path, icon, title, about }) => (
          <li key={path}>
            <a href={`#/${path}`}>
              <Icon name={icon} />
              <span>
                {title} <small>{about}</small>
              </span>
              <Icon name="next" />
            </a>
          </li>
        ))}
    </ul>
    {links
      .filter(({ minor }) => minor)
      .map(({ path, title }) => (
        <a key={path} class="menu-aside" href={`#/${path}`}>
          {title}
        </a>
      ))}
  </>
);
