import "@/pages/desk/desk.css";

import { useEffect, useState } from "react";
import { Route, Router, useLocation } from "wouter";
import { memoryLocation } from "wouter/memory-location";

import { IntakePage } from "@/pages/intake/IntakePage";

import { askHost } from "./host";
import type { Kept } from "./protocol";

/** The web app's own page. Its address is kept in memory, so that it adds nothing to the portal's history. */
export default function Intake({ owner, kept }: { owner: string; kept: Kept | null }) {
  const [{ hook }] = useState(() => memoryLocation({ path: kept?.owner === owner ? kept.place : "/intake" }));
  return (
    <Router hook={hook}>
      <KeepPlace owner={owner} />
      <div className="embed-intake">
        <div className="embed-notice">
          <p>You are writing to an AI. Nothing is listed until you approve it.</p>
        </div>
        <Route path="/intake/:chat?" component={IntakePage} />
      </div>
    </Router>
  );
}

function KeepPlace({ owner }: { owner: string }) {
  const [place] = useLocation();
  useEffect(() => void askHost("keep", { place, owner }), [place, owner]);
  return null;
}
