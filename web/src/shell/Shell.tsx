import "./shell.css";

import { Compass, Lock } from "lucide-react";
import { useEffect, useRef } from "react";
import { Redirect, Route, Switch, useLocation } from "wouter";

import { PAGES } from "@/pages";
import { Empty, Page, Wordmark } from "@/ui";

import { Account } from "./Account";
import { Boundary } from "./Boundary";
import { Navigation } from "./Navigation";
import { useMay, type Caller } from "./session";

export function Shell({ caller }: { caller: Caller }) {
  const may = useMay();
  const section = useLocation()[0].split("/")[1];
  const main = useRef<HTMLElement>(null);
  const shown = useRef(section);

  // After a move to another page, the next Tab and a screen reader both start there.
  useEffect(() => {
    if (shown.current && shown.current !== section) {
      main.current?.focus();
      main.current?.scrollTo(0, 0);
    }
    shown.current = section;
  }, [section]);

  return (
    <div className="shell">
      <button className="shell-skip" onClick={() => main.current?.focus()}>
        Skip to content
      </button>
      <header className="shell-brand">
        <Wordmark />
      </header>
      <Navigation pages={PAGES.filter((page) => may(page.role))} />
      <Account caller={caller} />
      <main ref={main} tabIndex={-1} className="shell-main">
        <Boundary key={section}>
          <Switch>
            {PAGES.map(({ path, role, view: View }) => (
              <Route key={path} path={path}>
                {may(role) ? (
                  <View />
                ) : (
                  <Page title="No access">
                    <Empty icon={Lock} title={`This page needs the ${role} role`}>
                      Your key has the {caller.role} role.
                    </Empty>
                  </Page>
                )}
              </Route>
            ))}
            <Route path="/">
              <Redirect to="/desk" replace />
            </Route>
            <Route>
              <Page title="Not found">
                <Empty icon={Compass} title="There is no page at this address">
                  <a href="#/desk">Go to the desk</a>
                </Empty>
              </Page>
            </Route>
          </Switch>
        </Boundary>
      </main>
    </div>
  );
}
