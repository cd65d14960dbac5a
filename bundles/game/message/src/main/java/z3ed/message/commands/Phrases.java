package z3ed.message.commands;

import org.osgi.service.component.annotations.Component;
import z3ed.api.ai.Phrasebook;

@Component
public final class Phrases implements Phrasebook {}
