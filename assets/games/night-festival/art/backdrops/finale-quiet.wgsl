// The sky with nothing in it but stars, before the great shell and after.
fn backdrop(p: vec2f) -> vec3f {
    var colour = mix(vec3f(0.006, 0.008, 0.035), vec3f(0.03, 0.045, 0.11), p.y * p.y);
    let aside = p.x + 0.6 * p.y - 0.25 + 0.03 * wave(p.y * 2.0);
    let river = 1.0 / (1.0 + aside * aside * 70.0);
    colour += vec3f(0.02, 0.022, 0.04) * river;
    colour += vec3f(0.36, 0.38, 0.48) * (stars(p, scene.pixel) + river * stars(p * 2.3, scene.pixel * 2.3));
    let ridge = 0.92 + 0.025 * wave(p.x * 1.2 + 0.2) + 0.006 * wave(p.x * 4.7);
    return exposed(mix(colour, vec3f(0.008, 0.008, 0.026), inside(ridge - p.y, scene.pixel)));
}
