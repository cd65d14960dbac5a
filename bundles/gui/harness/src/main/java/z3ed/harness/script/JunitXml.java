package z3ed.harness.script;

import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import z3ed.api.Bytes;
import z3ed.api.Text;

/// Results in the form that CI servers show.
public final class JunitXml {
  private final XMLStreamWriter xml;

  private JunitXml(XMLStreamWriter xml) {
    this.xml = xml;
  }

  public static Bytes of(List<SuiteResult> suites) {
    var text = new StringWriter();
    try {
      new JunitXml(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text)).write(suites);
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return Bytes.utf8(text + "\n");
  }

  private void write(List<SuiteResult> suites) throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    open(0, "testsuites");
    for (SuiteResult suite : suites) {
      open(1, "testsuite");
      attribute("name", suite.name());
      attribute("tests", suite.tests().size());
      attribute("failures", suite.failed());
      attribute("errors", suite.errors());
      attribute("skipped", suite.skipped());
      attribute("time", BigDecimal.valueOf(suite.durationMs(), 3));
      for (TestResult test : suite.tests()) {
        write(test);
      }
      close(1);
    }
    close(0);
    xml.close();
  }

  private void write(TestResult test) throws XMLStreamException {
    open(2, "testcase");
    attribute("classname", test.group());
    attribute("name", test.name());
    attribute("time", BigDecimal.valueOf(test.durationMs(), 3));
    if (!test.passed()) {
      open(
          3,
          test.outcome() == Outcome.FAILED
              ? "failure"
              : test.outcome().name().toLowerCase(Locale.ROOT));
      attribute("message", test.message());
      xml.writeEndElement();
    }
    open(3, "system-out");
    for (StepResult step : test.steps()) {
      xml.writeCharacters(legal(step.text()) + "\n");
      if (step.screenshot() != null) {
        // Jenkins and GitLab show the picture for such a line.
        xml.writeCharacters(legal("[[ATTACHMENT|" + step.screenshot() + "]]") + "\n");
      }
    }
    xml.writeEndElement();
    close(2);
  }

  private void open(int depth, String element) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeStartElement(element);
  }

  private void close(int depth) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeEndElement();
  }

  private void attribute(String name, Object value) throws XMLStreamException {
    xml.writeAttribute(name, legal(Text.oneLine(value.toString())));
  }

  /// XML has no spelling for control characters, half of a surrogate pair or the last two of the
  /// first plane.
  private static String legal(String text) {
    return Text.inert(text).replaceAll("[\\p{Cs}\\x{FFFE}\\x{FFFF}]", "\uFFFD");
  }
}
