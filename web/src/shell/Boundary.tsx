import { Component, type ReactNode } from "react";

import { Failure, Page } from "@/ui";

/** Keeps a fault in one page from blanking the whole app. */
export class Boundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  render() {
    if (!this.state.failed) return this.props.children;
    return (
      <Page title="Something went wrong">
        <Failure error="This page could not be shown." onRetry={startAfresh} />
      </Page>
    );
  }
}

function startAfresh() {
  // What the tab remembers may be what the page cannot show.
  sessionStorage.clear();
  location.reload();
}
