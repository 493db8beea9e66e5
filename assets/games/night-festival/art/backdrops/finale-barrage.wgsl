// Climbing between banks of smoke, with shells opening all around.
fn backdrop(p: vec2f) -> vec3f {
    var colour = mix(vec3f(0.01, 0.008, 0.04), vec3f(0.04, 0.016, 0.065), p.y);
    colour += vec3f(0.2, 0.2, 0.28) * stars(p - vec2f(0.0, fract(scene.time * 0.002) * 10.0), scene.pixel);
    for (var shell = 0.0; shell < 3.0; shell += 1.0) {
        let clock = scene.time * (0.21 + 0.04 * shell) + shell * 0.37;
        let sunk = p - vec2f(0.0, 0.3 * fract(clock) + 0.16 * shell - 0.36);
        colour += 0.6 * firework(sunk * 0.75, clock, 0.6 * (shell - 1.0) + 0.1);
    }
    for (var bank = 0.0; bank < 3.0; bank += 1.0) {
        let along = p.y * (4.0 - bank) - scene.time * (0.3 + 0.3 * bank) + bank * 0.4 + sign(p.x) * 0.27;
        let puff = fract(along + 0.2 * wave(along * 0.4)) * 2.0 - 1.0;
        let edge = 0.3 + 0.065 * bank - (0.05 + 0.012 * bank) * sqrt(1.0 - 0.95 * puff * puff) + 0.045 * wave(along * 0.23);
        let within = abs(p.x) - edge;
        let rim = saturate(1.0 - within * 16.0);
        let flush = mix(vec3f(0.05, 0.02, 0.035), vec3f(0.015, 0.035, 0.06), 0.5 + 0.5 * wave(along * 0.11));
        colour = mix(colour, vec3f(0.06, 0.042, 0.11) * (1.0 - 0.27 * bank) + flush * rim * rim, inside(-within, scene.pixel * 2.0));
    }
    return exposed(colour);
}
