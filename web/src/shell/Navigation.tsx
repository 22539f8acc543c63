import { useEffect, useRef } from "react";
import { Link, useLocation } from "wouter";

import type { PageEntry } from "@/pages";

const GROUPS = ["Agents", "Record", "Agency"] as const;

export function Navigation({ pages }: { pages: PageEntry[] }) {
  const current = useLocation()[0].split("/")[1];
  const bar = useRef<HTMLElement>(null);

  // On a phone the menu is a bar that scrolls sideways.
  useEffect(() => {
    const link = bar.current?.querySelector<HTMLElement>("[aria-current]");
    if (link && bar.current)
      bar.current.scrollLeft = link.offsetLeft - (bar.current.clientWidth - link.offsetWidth) / 2;
  }, [current]);

  return (
    <nav ref={bar} className="shell-nav" aria-label="Main">
      {GROUPS.filter((group) => pages.some((page) => page.menu?.group === group)).map((group) => (
        <div key={group} className="shell-group" role="group" aria-label={group}>
          <p className="eyebrow" aria-hidden>
            {group}
          </p>
          {pages.map(({ path, menu }) => {
            const section = path.split("/")[1];
            return (
              menu?.group === group && (
                <Link key={path} href={`/${section}`} aria-current={section === current ? "page" : undefined}>
                  <menu.icon />
                  <span>{menu.label}</span>
                </Link>
              )
            );
          })}
        </div>
      ))}
    </nav>
  );
}
