export { compose, descend, gather, TERM_BYTES } from './descent.ts';
export { backward, FREE, forward, orderAt, orderLoss, value, valueLoss, WEIGHTS } from './network.ts';
