from . import cards as cards
from . import classroom as classroom
from . import crush as crush
from . import equilibrium as equilibrium
from . import files as files
from . import history as history
from . import odds as odds
from . import poker as poker
from . import sim as sim
from . import table as table
from . import tournament as tournament

VERSION: str
LANGUAGES: tuple[str, ...]

def _language(lang: str) -> str: ...
def _say(lang: str, message: tuple[str, dict[str, object]]) -> str: ...
def _number(lang: str, digits: str) -> str: ...
