import fc from 'fast-check';

// Property tests try the same inputs on every run; PROPERTY_SEED tries others.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 47) });
