// The shadow of a carp that swims upstream in `lane`.
fn carp(p: vec2f, lane: f32, clock: f32) -> f32 {
    let along = (p.y - 1.3 + 1.6 * fract(clock)) / 0.09;
    let across = p.x - lane - 0.05 * wave(p.y * 0.8 + lane) - 0.004 * (along + 1.0) * wave(along * 0.4 - scene.time);
    let body = 0.022 * (1.0 - along * along) * (1.0 - 0.4 * along);
    let tail = min(0.04 * (along - 0.8), 0.15 * (1.4 - along));
    return inside(abs(across) - max(body, tail), 0.008) * step(abs(along), 1.5);
}

// Clear water from above, with the moon on it. The figure of this name adds what floats.
fn backdrop(at: vec2f) -> vec3f {
    let p = vec2f(at.x, at.y - scene.time * 0.09);
    let bent = p + 0.04 * vec2f(wave(p.y * 2.3 + scene.time * 0.11), wave(p.x * 2.9 + scene.time * 0.13));
    let swell = wave(bent.x * 3.7 + bent.y * 2.0) + wave(bent.y * 5.0 - bent.x * 2.3) + 0.6 * wave(bent.y * 9.0 + bent.x);
    let caustic = saturate(1.0 - abs(swell) * 1.6);
    let channel = saturate(1.0 - 4.0 * at.x * at.x);
    var colour = mix(vec3f(0.008, 0.02, 0.04), vec3f(0.014, 0.048, 0.09), channel);
    colour += vec3f(0.005, 0.018, 0.022) * caustic * caustic * channel;
    colour *= 1.0 - 0.45 * max(carp(at, -0.1, scene.time * 0.05), carp(at, 0.13, scene.time * 0.037 + 0.4));
    let moon = length(at - vec2f(0.1 + 0.004 * wave(bent.y * 17.0), 0.3 + 0.004 * swell));
    let halo = saturate(1.0 - moon * 2.4);
    colour += vec3f(0.07, 0.08, 0.1) * (0.6 * inside(moon - 0.085, 0.02) + 0.6 * halo * halo);
    return exposed(colour);
}
