// Inside the last and greatest shell, high over the mountain. The darkest place, for the most bullets.
fn backdrop(p: vec2f) -> vec3f {
    let pixel = scene.pixel;
    var q = p - vec2f(0.0, 0.27);
    q.y -= 0.42 * dot(q, q);
    let radius = length(q);
    let turn = atan2(q.x, q.y) / TAU;
    var colour = mix(vec3f(0.012, 0.006, 0.035), vec3f(0.075, 0.018, 0.06), saturate(p.y * p.y * p.y * 1.3));
    colour += vec3f(0.07, 0.028, 0.05) / (1.0 + radius * radius * 40.0) + vec3f(0.2, 0.18, 0.26) * stars(p, pixel);

    for (var shell = 0.0; shell < 2.0; shell += 1.0) {
        let spokes = 56.0 + 40.0 * shell;
        let spoke = turn * spokes;
        let chance = hash(vec2f(floor(spoke), shell * 9.0 + 2.0));
        let flown = fract(sqrt(radius) * (2.0 + shell) - scene.time * (0.035 + 0.02 * chance.x) + chance.y);
        let thin = saturate(1.0 - abs(fract(spoke) - 0.5) * radius * TAU / spokes / max(0.0022, pixel));
        let trail = flown * flown * flown * saturate((1.0 - flown) * 30.0);
        let hue = mix(AMBER, vec3f(0.6, 0.25, 0.9), shell * 0.85);
        colour += hue * (0.19 * thin * trail * saturate(radius * 9.0 - 0.3) * saturate(1.25 - radius * 1.9));
    }
    let peak = 0.8 + 0.2 * (1.0 - exp(-max(abs(p.x + 0.04) - 0.03, 0.0) * 4.2)) + 0.0015 * wave(p.x * 37.0);
    let snow = inside(p.y - 0.848 - 0.012 * wave(p.x * 21.0) * wave(p.x * 8.0 + 0.2), 0.004);
    let mountain = mix(vec3f(0.018, 0.01, 0.04), vec3f(0.1, 0.07, 0.13) * (1.0 - p.x * 3.0), snow);
    colour = mix(colour, mountain, inside(peak - p.y, pixel));
    colour += AMBER * (0.05 + 0.5 * stars(p * vec2f(3.0, 5.0), pixel * 3.0)) * saturate((p.y - 0.955) * 30.0);
    return exposed(colour);
}
