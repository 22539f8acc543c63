import "./start.css";
import "./conversation.css";
import "./board.css";
import "./findings.css";

import { useParams } from "wouter";

import { Investigation } from "./Investigation";
import { Start } from "./Start";

export function InvestigatorPage() {
  const { id } = useParams();
  return id ? <Investigation key={id} id={id} /> : <Start />;
}
