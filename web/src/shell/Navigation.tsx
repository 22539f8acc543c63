import { Link, useLocation } from "wouter";

import type { PageEntry } from "@/pages";

const GROUPS = ["Agents", "Record", "Agency"] as const;

export function Navigation({ pages }: { pages: PageEntry[] }) {
  const current = useLocation()[0].split("/")[1];
  return (
    <nav className="shell-nav" aria-label="Main">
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
