<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1861-08-17"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>Fire.</head>
<p>Tbe attendance was small, owing to the weather. In this city, William B. Garden, aged 66 years, was thrown from a wagon and much hurt.</p>
<p>The Legislature on the night of the 28th referred a plan for lighting the wharves. Much feeling was shown on both sides.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>In this city, yesterday, Mrs. Sarah H. Bradstead, aged 47 years, was thrown from a wagon and much hurt. An inquest was held on Monday morning on the body of a man who died of consumption in camp near Kenville.</p>
<p>The market for flour is very unsettled, with sales of three bushels at $five. In this city, at 11 o'clock on Tuesday, Capt. Richard S. Fairworth, aged 55 years, was thrown from a wagon and much hurt. Mr. James B. Ashmore, who died on Wednesday evening last, is said to have left 7 thousand dollars to the Ashworth street Church.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>Died, at 10 o'clock on Monday, of typhoid fever, Mrs. Martha C. Elsfield, wife of Lieut. James W. Bradton.</p>
<p>On Friday morning, in this city, the remains were followed to the grave by a large number of citizens.</p>
</div>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The Council on the night of the 12th referred the bill for a bridge at Radton Mills. Lemuel B. Bradton, wbo died on Monday evening last, is said to have left 15 thousand dollars to the Meeting House. The market for iron is dull, with sales of ten barrels at $15.</p>
</div>
<div type="advert"><p>Walley's Balsam cures typhoid fever and consumption. Mrs. Frances E. Kenton, aged 80, was given up to die.</p>
</div>
<div type="article"><head>From Port Stanwick.</head>
<p>Miss Ann Ashley was brought before the Mayor at 11 o'clock on Monday, charged with fast driving, and discharged. A letter from Ashville says that the the croup is raging, and that leather is not to be had. The Council on the 26th ult. took up a petition from Richard M. Fairton.</p>
<p>The Legislature on Tuesday morning agreed to the claim of the widow of Major George J. Ashwell.</p>
<p>In this city, a dwelling bclonging to Mr. Joseph R. Elsley was carried off by the freshet. The Council yesterday reported upon the purchase of a burying ground.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>A letter from Tuckstead Mills says that the dropsy is raging, and that molasses is not to be had. The steamer Susan, Capt. Bradley, arrived on Monday morning from Caldville with nails and coal. The brig Mary, Capt. Blackton, arrived on the 2d inst. from Mount Blackworth with flour and iron.</p>
<p>The schooner Martha, Capt. Caldley, arrived on the 2d inst. from Cranton Mills with candles and iron.</p>
<p>On the 17th ult., Miss Ann Cranton, aged 27 years, was thrown from a wagon and much hurt.</p>
<p>The committee on Sunday morning referred the tax on whiskey.</p>
</div>
<milestone unit="column" n="2"/>
<div type="advert"><p>The members of Kenwell Lodge are invited to attend at the Union Chapel at 2 o'clock.</p>
</div>
<div type="advert"><p>Lost, on the 2d inst., a pocket book. The finder will be rewarded by Miss Adelia Shelden.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Capt. James T. Dunstead was brought bcfore the Mayor on Thursday evening last, charged with an assault on Miss Lucy Dunwell, and discharged.</p>
<p>In camp near Bradworth Mills, on the 3d inst., a barn belonging to Dr. James Pemwick was struck by lightning. Mr. Samuel H. Norford was brought before the Mayor on Tuesday, the 3d inst., charged with fast driving, and discharged. At Thornville, on the 2d inst., a mill belonging to Lieut. Nathan Ashford was carried off by the freshet. It is thought that nothing further will be done before the spring. In this city, on Wednesday, the 8th inst., a stable belonging to Dr. Joseph S. Halford was broken open.</p>
<p>The schooner Frances, Capt. Dunford, arrived on the night of the 6th from Port Tuckley with leather and cotton. On board the steamer Lydia, yesterday, Mrs. Martha Norbridge, aged 58 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>From Bradburg.</head>
<p>The market for coffee is rather better, with sales of 72 boxes at $250. A letter from Mount Dunmore says that the crops have failed, and that soap is not to be had.</p>
<p>The Legislature on Thursday evening last laid on the table a petition from Col. Henry C. Woodby. The loss is put at 35 hundred dollars, and there was no insurance.</p>
<p>An inquest was held on the 19th inst. on the body of a man who died of typhoid fever on board the steamer Susan.</p>
</div>
<div type="advert"><p>Lost, at the hospital, yesterday, a bay mare. The finder will be rewarded by Mrs. Jane Whitstead.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>Near Ashvillc, on the 19th inst., a warehouse belonging to Mrs. Susan B. Ashfield was broken open. The committee on the night of the 2d postponed the tax on leather. The Board of Trade on Tuesday, the 17th inst. rejected the bill for a bridge at Ashburg. Judge William B. Marley was brought before the Mayor on the night of the 17th, cbarged with passing bad notes, and held to bail. Near Fairham Mills, on Sunday morning, Mrs. Margaret M. Garley, aged 27 years, was thrown from a wagon and much hurt. The market for bacon is rather better, with sales of 64 bushels at $twelve.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>Marine News.</head>
<p>The market for nails is dull, with sales of forty bushels at $24. Ncar Fairwell county, a stable belonging to Lieut. Caleb E. Fairwick was destroyed by fire. The market for cotton is firm, with sales of three barrels at $six. On Water street, on Monday, the 12th inst., Major Samuel J. Dunford, aged 27 years, was thrown from a wagon and much hurt.</p>
<p>The Council ou the night of the 8th referred the claim of the widow of Col. John H. Crancroft.</p>
</div>
<div type="advert"><p>For sale, six sacks of prime flour, just received. Apply to Capt. Nathan Thornford, Main street.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>On Thursday, the 12th inst., a carpenter's shop belonging to Judge John Redwell was struck by lightning.</p>
<p>The Legislature on the 2d inst. took up the tax on butter. At 9 o'clock on Tucsday, Mrs. Frances A. Ashford, aged 38 years, was thrown from a wagon and much hurt. A letter from Caldville says that the roads are impassable, and that coffee is not to be had. The Canal Company on Friday, the 11th inst. agreed to the claim of the widow of Mr. George M. Caldham.</p>
<p>The market for flour is unchanged, with sales of 35 barrels at $four.</p>
<p>On Wednesday, the 26th inst., a warehouse belonging to Capt. Robert Halwell was struck by lightning.</p>
<p>The schooner Ann, Capt. Ashham, arrived on Monday evening last from Mount Radton with bacon and oats.</p>
</div>
<div type="article"><head>From Pemville.</head>
<p>Nothing of the kind has been seen here for 15 years.</p>
<p>Yesterday, at the residence of Col. William A. Fairfield, a barn belonging to Mrs. Rebecca J. Ashden was struck by lightning.</p>
<p>We shall give the particulars to-morrow.</p>
<p>The loss is put at 7 hundred dollars, and there was no insurance.</p>
<p>The Agricultural Society on the 4th ult. referred a plan for lighting the wharves.</p>
<p>On Monday evening last, a stable belonging to Major James C. Blackden was broken open. On Main street, a dwelling belonging to Mrs. Margaret T. Hatherfield was destroyed by fire.</p>
<p>At Port Marley, a mill belonging to Miss Frances Bradwell was broken open.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>An lnquest was held on Saturday morning on the body of a man who died of typhoid fever on Water street.</p>
<p>The Canal Company yesterday referred the claim of the widow of Col. Samuel T. Stanwell.</p>
<p>Dr. George H. Thornfield, who died on the 3d ult., is said to have left 7 thousand dollars to St. John's Church. It is thought that nothing further will be done before the spring.</p>
<p>The market for wool is firm, with sales of 24 tons at $four.</p>
<p>On Woodby street, Major James A. Millden, aged 38 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="advert"><p>For sale, three boxes of prime corn, just received. Apply to Lieut. Josiah Langden, Chapel hill.</p>
</div>
<div type="advert"><p>Wanted, a steady teacher, aged about 69 years. Inquire on Canal row.</p>
</div>
<milestone unit="column" n="4"/>
<div type="notices"><head>Deaths.</head>
<div type="obit"><p>Yesterday, Col. George A. Thornford, a native of Hatherfield county.</p>
</div>
<div type="obit"><p>We are pained to record the loss of Lieut. Elias R. Ashby, long known in this city. The funeral will take place from the Fairwortb street Church at 10 o'clock on the 6th inst.</p>
</div>
<div type="obit"><p>Killed, on Chapel hill, on Wednesday, the 2d inst., Mr. Isaac S. Bradstead, of tbe 1st Regiment.</p>
<p>The funeral will take place from the Elsmore street Church at 2 o'clock yesterday.</p>
</div>
<div type="obit"><p>Killed, at Caldburg, on the 2d inst., Capt. George Bradford, of the 4th Regiment.</p>
</div>
</div>
<div type="article"><head>Public Meeting.</head>
<p>The market for butter is firm, with sales of forty bushels at $twelve.</p>
<p>The steamer Sarah, Capt. Tuckworth, arrived at 9 o'clock on Friday from Hatherburg with sugar and lumber.</p>
<p>The market for oats is firm, with sales of three tons at $64.</p>
</div>
<div type="article"><head>From Port Marford.</head>
<p>The steamer Sarah, Capt. Elsford, arrived on Monday, tbe 1st inst. from Norville with nails and wool. Capt. James S. Fairworth was brought before the Mayor yesterday, charged with an assault on Samuel J. Millwell, and sent on for trial. Miss Elizabeth Halley was brought before the Mayor on the 4th inst., charged with fast driving, and discharged. On Tuesday, the 3d inst., a dwelling belonging to Dr. Nathan W. Elston was carried off by the freshet.</p>
</div>
<div type="article"><head>Fire.</head>
<p>Miss Harriet Stanworth was brought before the Mayor on the 8th inst., charged with fast driving, and discharged. A letter from Langville says that the crops have failed, and that oats is not to be had.</p>
<p>The packet Martha, Capt. Langbridge, arrived at half-past 3 o'clock on Monday from Halford county with bacon and salt. The market for flour is dull, with sales of two barrels at $twenty. The Council on Tuesday evening last laid on the table the state of Main street. At the hospital, Lieut. John A. Caldton, aged 66 years, was thrown from a wagon and much hurt. A letter from Caldburg says that the the croup is raging, and that molasses is not to be had.</p>
</div>
<div type="advert"><p>Wanted, a steady teacher, aged about 19 years. Inquire at the residence of Lieut. Elias Bradham.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>On Friday, the 11th inst., at the residence of Judge John H. Blackton, a stable belonging to Capt. Henry T. Halford was struck by lightning. Judge John C. Halwick was brought before the Mayor on Monday morning, charged with stealing flour, and discharged. Yeaterday, a warehouse belonging to Major Hugh A. Ashton was struck by lightning.</p>
<p>A letter from Elsville says that the river is rising, and that corn is not to be had. The market for flour is firm, with sales of 64 sacks at $twenty. Mr. Ezra B. Elsstead, who died yesterday, is said to have left four thousand dollars to the Meeting House. We shall give the particulars to-morrow.</p>
</div>
<div type="advert"><p>Lost, on Main street, a bunch of keys. The finder will be rewarded by Capt. Edward H. Caldham.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>The committee yesterday reported upon the claim of the widow of Major Caleb Stanwick. Mr. James E. Pemford was brought before the Mayor on Monday, the 3d inst., charged with stealing soap, and held to bail.</p>
<p>At Millbridge county, Miss Margaret Bradwell, aged 66 years, was thrown from a wagon and much hurt. A letter from Pemburg says that the river is rising, and that bacon ia not to be had. An inquest was held on Monday, the 30th inst. on the body of a man who died of apoplexy at Whitburg.</p>
</div>
<div type="article"><head>From Ashville.</head>
<p>Major Daniel E. Bradton was brought before the Mayor on Sunday, the 19th inst., charged with passing bad notes, and held to bail.</p>
<p>The Council ou Saturday, the 1st inst. called attentiou to the bill for a bridge at Garley Mills.</p>
<p>On the 4th inst., a stable belonging to Capt. James H. Yardford was broken open. An inquest was held on Monday evening last on the body of a man who died of pneumonia in this city.</p>
<p>The steamer Cornelia, Capt. Halford, arrived on the 6th inst. from Shelbridge Mills with sugar and cotton. The Council on Thursday morning asked for time to consider the claim of the widow of Capt. Thomas C. Pemwell. The steamer Lucy, Capt. Whitby, arrived on the 4th inst. from Caldville with flour and wool. The brig Mary, Capt. Fairby, arrived on Monday morning from Elsburg with wool and leather.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>Yesterday, at Radcroft Mills, by the Rev. Caldwick, Edward B. Bradwell to Miss Ellen Kenby, all of Norburg.</p>
</div>
<div type="wed"><p>Yesterday, in this city, by the Rev. Millwick, Col. Samuel C. Dunwell to Miss Ann Caldford, all of Halburg.</p>
</div>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>On Monday, the 4th inst., will be sold at auction thc stable of the late Judge John S. Ashwell. Terms cash.</p>
</div>
<div type="advert"><p>Lost, in this city, on the 1st inst., a mourning brooch. The finder will be rewarded by Dr. Robert H. Langfield.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>An inquest was held on Tuesday morning on the body of a man who died of scarlet fever near Port Kenton.</p>
<p>The grand jury on Wednesday, the 3d inst. reported upon the state of Canal row. On Friday evening last, a stable belonging to Miss Mary Millton was broken open. The packet Sarah, Capt. Whitworth, arrlved yesterday from Ashburg with tobacco and corn.</p>
<p>Yesterday, in camp near Port Halford, a mill belonging to Mr. Josiah S. Dunbridge was destroyed by fire.</p>
<p>Much feeling was shown on both sides. An inquest was held on Thursday morning on the body of a man who died of pneumonia in this city.</p>
<p>The Agricultural Society on Tuesday evening last laid on the table a plan for lighting the wharves.</p>
</div>
<div type="advert"><p>Wanted, a steady blacksmith, aged about 30 years. Inquire in this city.</p>
</div>
<div type="notices"><head>Obituary.</head>
<div type="obit"><p>Caldden.— on Monday, the 11th inst., Dr. George R. Caldbridge, aged 47 years.</p>
</div>
<div type="obit"><p>Died, in this city, yesterday, of wounds received at Thornville, Capt. Thomas B. Cranford, a native of Dunburg. The friends of the family are invited to attend, at the hospital, without further notice.</p>
</div>
<div type="obit"><p>In this city, on Tuesday morning, of typhoid fever, Samuel, youngest son of Capt. George M. Caldmore.</p>
<p>The friends of the family are invited to attend, near Cranburg, without further notice.</p>
</div>
<div type="obit"><p>We are pained to record the loss of Col. James R. Yardworth, long known in camp near Marley Mills.</p>
<p>On the 3d ult., the remains were followed to the grave by a large number of citizens.</p>
</div>
<div type="obit"><p>Caldbridge.— on the 2d inst., Ellen, infant daughter of William and Harriet Elsfield, aged twelve months.</p>
</div>
</div>
<div type="advert"><p>Halford's Balsam cures the croup and dropsy. Mr. Henry C. Halworth, aged 66, was given up to die.</p>
</div>
<div type="advert"><p>Broke out of the lot of Col. William Radden, on Monday morning, a bay horse, 7 years old. I will give $two to whoever brings it to me at Pemville. Mr. Elias E. Ashham.</p>
</div>
<div type="advert"><p>Strayed or stolen, in this city, a spotted dog, 35 years old. A liberal reward will be paid by Lemuel C. Kenford, Water street.</p>
</div>
</body></text>
</TEI>
