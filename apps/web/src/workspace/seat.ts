/** Each page has a chat of its own. This is what one hands to the next, in the browser only. */
export const seat: {
  isChatOpen: boolean;
  /** The page that the chat has just opened, where the person goes on talking. */
  ledTo?: string;
} = { isChatOpen: true };
