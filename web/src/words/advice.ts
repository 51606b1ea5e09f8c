/** Advice, in words. The subject of a finding about a move is what to do, as in "give Ben …". */

import type { Answer, Effect, Figures, Finding, Row, Rules } from "../engine/types";
import { gamesInHundred, inHundred, money, told } from "./figures";

const EFFECTS: Record<Effect, string> = {
  good: "good",
  bad: "bad",
  within_noise: "too close to call",
};

type Deal = { player: string; partner: string };

/** A price is what the advised player pays. */
function payment(rules: Rules, { player, partner }: Deal, price: number): string {
  if (price === 0) return "no cash changes hands";
  return `${price > 0 ? player : partner} pays ${money(rules, Math.abs(price))}`;
}

function payments(rules: Rules, deal: Deal, [low, high]: [number, number]): string {
  const [lower, higher] = [low, high].map((it) => money(rules, Math.abs(it)));
  if (low === high) return payment(rules, deal, low);
  if (low >= 0) return `${deal.player} pays from ${lower} to ${higher}`;
  if (high <= 0) return `${deal.partner} pays from ${higher} to ${lower}`;
  return `${deal.partner} pays up to ${lower}, or ${deal.player} up to ${higher}`;
}

function chance({ player, before, after }: Figures["best_trade"]): string {
  const [was, is] = [before, after].map((rows) => rows.find((row) => row.label === player));
  return `${player} then wins about ${gamesInHundred(is)}, in place of ${inHundred(was)}.`;
}

function bid(rules: Rules, deed: string | null, { player, limit }: Figures["bid"]): string {
  const price = money(rules, Math.max(limit.price, 1));
  if (!limit.pays_at_all) return `${player} should not bid as much as ${price} for ${deed}.`;
  return limit.pays_at_last
    ? `${deed} is worth at least ${price} to ${player}. No higher bid was tried.`
    : `${player} should bid up to about ${price} for ${deed}.`;
}

function breakEven(rules: Rules, { most, ...deal }: Figures["break_even"]): string {
  if (!most.pays_at_all)
    return `The trade is bad for ${deal.player} at every price that was tried.`;
  if (most.pays_at_last)
    return `The trade is good for ${deal.player} at every price that was tried.`;
  return `The trade is about even if ${payment(rules, deal, most.price)}.`;
}

function sentences({ kind, subject, verdict, figures }: Finding, rules: Rules): string[] {
  switch (kind) {
    case "jail": {
      const choice = figures.stays ? "stay in jail and try for a double" : "leave jail now";
      return [
        `${figures.player} should ${choice}${verdict === "real" ? "" : ", though it is a close call"}.`,
      ];
    }
    case "best_move":
      return told(
        `${figures.player} should ${subject}.`,
        chance(figures),
        figures.then &&
          `After the roll, ${figures.player} should ${figures.then}, if there is the cash.`,
      );
    case "ordinary_play":
      return [
        figures.then
          ? `${figures.player} should roll first, and then ${figures.then}, if there is the cash.`
          : `${figures.player} should just play on. No other move was clearly better.`,
      ];
    case "best_trade":
      return [`The best trade that the other side should accept is to ${subject}.`];
    case "harder_bargain":
      return [
        `A harder bargain is to ${subject}, though ${figures.partner} may refuse.`,
        chance(figures),
      ];
    case "waiting_is_worse":
      return ["Doing nothing this round would be worse."];
    case "trade": {
      const [mine, theirs] = figures.effects.map((it) => EFFECTS[it]);
      return [
        `To ${subject} is ${mine} for ${figures.player}, and ${theirs} for ${figures.partner}.`,
        chance(figures),
      ];
    }
    case "trade_or_none": {
      const [mine, theirs] = figures.effects.map((it) => EFFECTS[it]);
      return [
        `If you two will make no other trade, it is ${mine} for you, and ${theirs} for the other side.`,
      ];
    }
    case "third_player":
      return [`That trade costs ${subject} about ${-inHundred(figures.gain)} wins in 100 games.`];
    case "fair_price":
      return [`The trade is about fair if ${payment(rules, figures, figures.price)}.`];
    case "price_range":
      return [
        `It is better for both than never trading if ${payments(rules, figures, figures.range)}.`,
      ];
    case "no_price":
      return [`At no price is this trade good for both ${figures.player} and ${figures.partner}.`];
    case "break_even":
      return [breakEven(rules, figures), "With two players, what one gains the other loses."];
    case "bid":
      return [bid(rules, subject, figures)];
    case "draws":
      return [draws(figures.rate)];
    default:
      return [];
  }
}

export const advice = (answer: Answer, rules: Rules): string[] =>
  answer.findings.flatMap((finding) => sentences(finding, rules));

export const draws = (rate: Row): string =>
  `About ${gamesInHundred(rate)} would never end. Each counts as a draw, shared by those who are still in it.`;

export function whoIsWinning(chances: Row[]): string {
  const [first, second] = [...chances].sort((a, b) => (b.estimate ?? 0) - (a.estimate ?? 0));
  return inHundred(first) - inHundred(second) <= 1
    ? `${first?.label} and ${second?.label} are about level, with ${inHundred(first)} and ${inHundred(second)} chances in 100.`
    : `${first?.label} is ahead, with about ${inHundred(first)} chances in 100.`;
}
