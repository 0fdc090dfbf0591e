/** The choice of an adventure. A setting that takes the adventure's place is offered as one more of them. */

/** @import { Box, Field } from "../lib/types.js" */

/**
 * @param {Box} box
 * @returns {{id: string, name: string, art?: string, blurb?: string, adventure?: string, settings?: object}[]}
 */
export function adventureChoices({ adventures, settings = [] }) {
  const field = settings.find(replacesAdventure);
  const on = field?.type === "choice" && field.options.find(({ value }) => value);
  const own = adventures.map((one) => ({
    ...one,
    adventure: one.id,
    settings: on ? { [field.key]: false } : {},
  }));
  if (!on) return own;
  return [
    ...own,
    { id: `:${field.key}`, name: on.label, art: on.art, blurb: on.note, settings: { [field.key]: true } },
  ];
}

/**
 * The settings that have a control of their own.
 * @param {Box} box
 */
export function ownSettings({ settings = [] }) {
  return settings.filter((field) => !replacesAdventure(field));
}

/** @param {Field} field */
function replacesAdventure(field) {
  return field.type === "choice" && field.replaces_adventure;
}
