import "./plan.css";
import "./result.css";

export { BeforeAndAfter } from "./BeforeAndAfter";
export { areaOf, drawnStoreys, gapLabel, METRIC, roomLabel, unitsOf } from "./parts";
export { PlanFigure, PlanSheets, PlanThumbnail } from "./PlanFigure";
export { PlanView } from "./PlanView";
export { ResultView } from "./ResultView";
export type * from "./types";
export { VerdictBadge, VERDICTS } from "./Verdict";
