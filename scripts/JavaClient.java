import com.example.model.*;
import com.example.params.GetSearchParams;
import com.example.spec.*;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.*;
import com.fasterxml.jackson.databind.*;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.jaxrs.json.JacksonJsonProvider;
import java.io.IOException;
import java.util.*;
import org.jboss.resteasy.client.jaxrs.ResteasyClientBuilder;

/** Calls Umpire through the client that check-java-client.sh generates. A field that the client lacks is an error. */
public class JavaClient {
  public static void main(String[] arguments) {
    var optionals = new SimpleModule().addDeserializer(Optional.class, new Reading(null));
    var json = new ObjectMapper().registerModule(optionals.addSerializer(Optional.class, new Writing()));
    json.setSerializationInclusion(JsonInclude.Include.NON_NULL);
    var target = new ResteasyClientBuilder().register(new JacksonJsonProvider(json)).build().target(arguments[0]);
    var lookUps = target.proxy(LookUpsApiSpec.class);
    var rulings = target.proxy(RulingsApiSpec.class);

    var search = new GetSearchParams();
    search.setText("k47 pins");
    System.out.println("Search: " + lookUps.getSearch(search).get(0).getName());

    for (var game : lookUps.getGames(null)) {
      var id = GameId.valueOf(game.getId().get());
      var players = new ArrayList<PlayerInput>();
      for (var army : lookUps.readyArmies(new ReadyArmiesArguments().game(id))) {
        var units = army.getUnits().stream().map(unit -> json.convertValue(unit, PlayerUnitInput.class)).toList();
        players.add(new PlayerInput().id(army.getName()).units(units));
      }
      var setup = new SetupInput().game(id).players(players).turns(1).seed("java");
      var now = rulings.newGame(null, new NewGameArguments().setup(setup));
      var random = new Random(1);
      while (now.getPrompt().isPresent()) {
        var prompt = now.getPrompt().get();
        var open = prompt.getOptions().stream().filter(PromptOption::isLegal).toList();
        var answer = prompt.getKind().equals("NUMBER")
            ? new AnswerInput().number(prompt.getLeast().get())
            : new AnswerInput().choose(open.get(random.nextInt(open.size())).getId());
        now = rulings.play(null, new PlayArguments().state(now.getState()).answers(List.of(answer)));
      }
      System.out.println(game.getName() + ": " + now.getEvents().get(now.getEvents().size() - 1).getText());
    }
  }

  // These two stand in for Jackson's module for Optional, which Debian does not have.
  static class Writing extends JsonSerializer<Optional> {
    public void serialize(Optional value, JsonGenerator out, SerializerProvider provider) throws IOException {
      provider.defaultSerializeValue(value.isPresent() ? value.get() : null, out);
    }
  }

  static class Reading extends JsonDeserializer<Optional<?>> implements ContextualDeserializer {
    private final JavaType held;

    Reading(JavaType held) {
      this.held = held;
    }

    public JsonDeserializer<?> createContextual(DeserializationContext context, BeanProperty property) {
      return new Reading(context.getContextualType().containedType(0));
    }

    public Optional<?> deserialize(JsonParser in, DeserializationContext context) throws IOException {
      return Optional.of(context.readValue(in, held));
    }

    public Optional<?> getNullValue(DeserializationContext context) {
      return Optional.empty();
    }
  }
}
