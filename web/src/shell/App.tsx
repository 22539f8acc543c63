import { Router } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";

import { SignIn } from "@/pages/sign-in/SignIn";
import { Failure, Loading } from "@/ui";

import { resumeSession, useSession } from "./session";
import { Shell } from "./Shell";

export function App() {
  const session = useSession();
  switch (session.state) {
    case "checking":
      return (
        <main className="splash">
          <Loading label="Opening Mansard" />
        </main>
      );
    case "unreachable":
      return (
        <main className="splash">
          <Failure error={session.problem} onRetry={resumeSession} />
        </main>
      );
    case "signed-out":
      return <SignIn problem={session.problem} />;
    case "signed-in":
      return (
        <Router hook={useHashLocation}>
          <Shell caller={session.caller} />
        </Router>
      );
  }
}
