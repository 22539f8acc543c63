import { useEffect, useRef } from "react";

/** Gives a signal for one call. The next call ends it, and so does leaving the page. */
export function useAbort(): () => AbortSignal {
  const current = useRef<AbortController>(undefined);
  useEffect(() => () => current.current?.abort(), []);
  return () => {
    current.current?.abort();
    current.current = new AbortController();
    return current.current.signal;
  };
}
