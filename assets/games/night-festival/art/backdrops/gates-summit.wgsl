// Out of the tunnel: a causeway over the mist, toward the last gate and the first grey of day.
fn backdrop(p: vec2f) -> vec3f {
    let below = p.y - 0.36;
    let dawn = 1.0 / (1.0 + below * below * 160.0 + p.x * p.x * 7.0);
    let sky = vec3f(0.014, 0.024, 0.07) + vec3f(0.12, 0.07, 0.08) * dawn;
    var colour = sky + 0.35 * stars(p, scene.pixel) * saturate(-below * 4.0 - 0.3);
    let ridge = -below - 0.012 - 0.1 * p.x * p.x - 0.012 * wave(p.x * 3.1 + 0.2) - 0.004 * wave(p.x * 9.3);
    colour = mix(colour, sky * 0.6, inside(ridge, scene.pixel * 2.0));

    if below > 0.0 {
        let depth = 1.0 / (below + 0.04);
        let w = vec2f(p.x * depth, depth + scene.time * 0.55);
        let billow = fract(w.y * 1.1 + 0.3 * abs(wave(w.x * 0.9 + 0.2 * wave(w.y * 0.23))) + 0.2 * wave(w.x * 0.31));
        let cloud = vec3f(0.022, 0.034, 0.075) * (0.65 + 0.7 * billow * saturate((1.0 - billow) * 24.0));
        let plank = fract(w.y * 7.0);
        let rail = inside(abs(abs(w.x) - 0.26) - 0.012, scene.pixel * depth * 2.0);
        let deck = mix(vec3f(0.016, 0.017, 0.036) * (0.8 + 0.4 * plank), vec3f(0.075, 0.02, 0.03), rail);
        let near = mix(cloud, deck, inside(abs(w.x) - 0.275, scene.pixel * depth * 2.0));
        colour = mix(colour, near + vec3f(0.03, 0.018, 0.02) * dawn, saturate(below * 9.0));
    }
    let gate = torii(vec2f(p.x, below - 0.045) * 0.36, vec2f(0.0), scene.pixel * 0.5);
    return exposed(mix(colour, vec3f(0.04, 0.013, 0.028), gate * saturate((0.045 - below) * 25.0)));
}
