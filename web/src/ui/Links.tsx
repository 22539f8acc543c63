import type { ReactNode } from "react";

import { shortAddress, webAddress } from "@/lib/links";

/** A link if the address is http(s), and plain text otherwise. */
export function ExternalLink({ href, children }: { href?: string | null; children: ReactNode }) {
  const address = webAddress(href);
  if (!address) return children;
  return (
    <a href={address.href} target="_blank" rel="noopener noreferrer nofollow">
      {children}
    </a>
  );
}

// Punctuation that ends a sentence is no part of the address before it.
const ADDRESS = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)\]”’»])/i;

/** Outside text, with its web addresses as links. */
export function LinkedText({ text }: { text: string }) {
  return text.split(ADDRESS).map((part, index) =>
    index % 2 ? (
      <ExternalLink key={index} href={part}>
        {shortAddress(part)}
      </ExternalLink>
    ) : (
      part
    ),
  );
}
