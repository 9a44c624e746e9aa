/** An old Firefox under geckodriver. Playwright drives only its own builds. */
import { Builder, type WebDriver } from "selenium-webdriver";
import { Options, ServiceBuilder } from "selenium-webdriver/firefox.js";

/** `downloads` is where it saves a .docx without asking. */
export async function openFirefox(firefox: string, geckodriver: string, downloads: string): Promise<WebDriver> {
  const options = new Options()
    .setBinary(firefox)
    .addArguments("-headless", "-width", "1366", "-height", "842")
    .setPreference("intl.accept_languages", "zh-CN")
    .setPreference("browser.download.folderList", 2)
    .setPreference("browser.download.dir", downloads)
    .setPreference(
      "browser.helperApps.neverAsk.saveToDisk",
      "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    );
  const service = new ServiceBuilder(geckodriver).setHostname("127.0.0.1");
  return new Builder().forBrowser("firefox").setFirefoxOptions(options).setFirefoxService(service).build();
}
