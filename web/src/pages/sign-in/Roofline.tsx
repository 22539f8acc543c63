const HOUSES = [
  { left: -30, top: 96, bays: 3, lit: 1 },
  { left: 150, top: 30, bays: 4, lit: 2 },
  { left: 378, top: 76, bays: 3, lit: 0 },
  { left: 558, top: 50, bays: 4, lit: 1 },
];
const BAY = 48;

/** A street of mansard roofs. */
export function Roofline() {
  return (
    <svg className="roofline" viewBox="0 0 720 300" preserveAspectRatio="xMidYMax slice" aria-hidden>
      {HOUSES.map(({ left, top, bays, lit }) => {
        const width = bays * BAY + 28;
        return (
          <g key={left} transform={`translate(${left} ${top})`}>
            <path d={`M${width - 58} 18V-8h16V22`} />
            <path d={`M4 92V300H${width - 4}V92`} />
            <path
              className="roofline-roof"
              d={`M0 92L16 28L${width / 2} 4L${width - 16} 28L${width} 92ZM16 28H${width - 16}`}
            />
            {Array.from({ length: bays }, (_, bay) => (
              <g key={bay} transform={`translate(${28 + bay * BAY} 0)`}>
                <path className={bay === lit ? "roofline-lit" : undefined} d="M0 80V56a10 10 0 0 1 20 0V80Z" />
                <path d="M0 116h20v44H0ZM10 116v44M-4 148h28M0 190h20v44H0ZM10 190v44M-4 222h28" />
              </g>
            ))}
          </g>
        );
      })}
    </svg>
  );
}
