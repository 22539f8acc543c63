import { BookOpenText, CalendarClock, HandCoins, House, Search } from "lucide-react";

import { Loading } from "@/ui";

import { useExampleListing } from "./useExampleListing";

export function Welcome({ listingId, onAsk }: { listingId?: string; onAsk: (inquiry: string) => void }) {
  const { listing, loading } = useExampleListing(listingId);
  const examples = [
    listing && { icon: House, text: `How large is ${listing.id}, and what does it cost?` },
    listing && {
      icon: CalendarClock,
      lang: "de",
      text: `Ist die Heizung bei ${listing.id} inklusive, und kann ich Samstag besichtigen?`,
    },
    {
      icon: Search,
      text: listing?.city
        ? `I am looking for a flat in ${listing.city}. I have a small dog.`
        : "Which flats do you have to rent?",
    },
    { icon: BookOpenText, text: "How do viewings work?" },
    listing && { icon: HandCoins, text: `Is there any flexibility on the price of ${listing.id}?` },
  ].filter((example) => example !== undefined);

  return (
    <div className="welcome stack">
      <h2 className="display">How can we help?</h2>
      <p>Ask about a listing, describe what you are looking for, or ask how the agency works.</p>
      {loading ? (
        <Loading label="Finding examples" />
      ) : (
        <ul className="stack stack-tight" aria-label="Example inquiries">
          {examples.map(({ icon: Icon, text, lang }) => (
            <li key={text}>
              <button className="welcome-example" lang={lang} onClick={() => onAsk(text)}>
                <Icon />
                {text}
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
