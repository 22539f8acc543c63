import { useEffect, useRef, useState } from "react";

import { PlanThumbnail } from "@/plan";

import { useBuilding } from "./queries";

/** A building's small plan, which is fetched only once it is in sight. */
export function Thumbnail({ id, className }: { id: string; className: string }) {
  const frame = useRef<HTMLSpanElement>(null);
  const [seen, setSeen] = useState(false);
  const plan = useBuilding(id, undefined, seen).data?.plan;

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setSeen(true),
    );
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  return (
    <span ref={frame} className={className}>
      {plan && <PlanThumbnail plan={plan} />}
    </span>
  );
}
