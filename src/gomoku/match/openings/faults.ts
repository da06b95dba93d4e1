// Where an opening's step allows a point.
import { distanceFromCentre, type Point, type Position, shapeMirrorsOn } from '../../rules/index.ts';
import type { Area, OpeningStep } from './opening.ts';

export const OPENING_FAULTS = ['outside-area', 'already-offered', 'mirrors-offer', 'not-offered'] as const;

export type OpeningFault =
  | { readonly code: 'outside-area'; readonly area: Area }
  | { readonly code: 'mirrors-offer'; readonly offer: Point }
  | { readonly code: 'already-offered' | 'not-offered' };

export function isInArea(point: Point, { reach, isOutside = false }: Area, size: number): boolean {
  return distanceFromCentre(point, size) > reach === isOutside;
}

/** Of a point that the rules of the game allow. */
export function openingFaultOf(step: OpeningStep, { board }: Position, point: Point): OpeningFault | undefined {
  if (step.kind === 'pick') return step.offers.includes(point) ? undefined : { code: 'not-offered' };
  if (step.kind === 'offer') {
    if (step.offers.includes(point)) return { code: 'already-offered' };
    const offer = shapeMirrorsOn(board)(point).find((image) => step.offers.includes(image));
    return offer === undefined ? undefined : { code: 'mirrors-offer', offer };
  }
  const area = step.kind === 'place' ? step.area : undefined;
  return area && !isInArea(point, area, board.size) ? { code: 'outside-area', area } : undefined;
}
